import { inlineCode } from '../../base/format.ts';
import { isPersonal } from '../../http/credentials.ts';
import { isTracking, isUnencrypted } from '../../models/entry-kinds.ts';
import { headerCredentials } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';

export const credentialsOverHttp: Rule = {
  name: 'credentials-over-http',
  summary: 'A password, token or session cookie crossed the network unencrypted',
  specificity: 'advice',
  aspect: 'transport',
  watch:
    ({ history, report }) =>
    (entry) => {
      // Chrome lists its own upgrade to HTTPS as a redirect, although it sent nothing.
      if (!isUnencrypted(entry) || entry.status === 0 || entry.received.has('non-authoritative-reason')) return;
      if (isTracking(entry)) return;
      // A key for a third party's API is usually public.
      const header = headerCredentials(entry).find((credential) => !entry.traits.thirdParty || isPersonal(credential));
      const [cookie] = entry.traits.thirdParty ? [] : history.cookies.sentWith(entry);
      const what = /REDACTED_password_/.test(entry.payload + entry.url)
        ? 'a password'
        : header
          ? `its ${inlineCode(header.name)} header`
          : cookie && `the cookie ${inlineCode(cookie.name)}`;
      if (!what) return;
      report(entry.host, [entry.index], () => ({
        judge: (subjects) => ({
          severity: 'warning',
          confidence: what.includes('cookie') ? 'medium' : 'high',
          title: `Credentials went to ${entry.host} over plain HTTP`,
          explanation: `Request ${entry.index} (${entry.name}) sent ${what} unencrypted, so anyone on the network could read it.${describeOthers(subjects)}`,
          fix: 'Use HTTPS, mark cookies `Secure`, send Strict-Transport-Security, and replace what was exposed.',
        }),
      }));
    },
};
