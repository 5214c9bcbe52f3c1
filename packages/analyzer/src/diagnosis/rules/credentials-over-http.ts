import { code } from '../../base/format.ts';
import { isPlainText } from '../../models/entry-kinds.ts';
import { headerCredentials } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { likewise } from '../sentences.ts';

export const credentialsOverHttp: Rule = {
  name: 'credentials-over-http',
  summary: 'A password, token or session cookie crossed the network unencrypted',
  tier: 4,
  aspect: 'transport',
  watch:
    ({ history, report }) =>
    (call) => {
      // Chrome lists its own upgrade to HTTPS as a redirect, although it sent nothing.
      if (!isPlainText(call) || call.status === 0 || call.received.has('non-authoritative-reason')) return;
      const [header] = headerCredentials(call);
      const [cookie] = call.traits.thirdParty ? [] : history.cookies.sentWith(call);
      const what = /REDACTED_password_/.test(call.payload + call.url)
        ? 'a password'
        : header
          ? `its ${code(header.name)} header`
          : cookie && `the cookie ${code(cookie.name)}`;
      if (!what) return;
      report(call.host, [call.index], () => ({
        judge: (subjects) => ({
          severity: 'warning',
          confidence: what.includes('cookie') ? 'medium' : 'high',
          title: `Credentials went to ${call.host} over plain HTTP`,
          explanation: `Request ${call.index} (${call.name}) sent ${what} unencrypted, so anyone on the network could read it.${likewise(subjects)}`,
          fix: 'Use HTTPS, mark cookies `Secure`, send Strict-Transport-Security, and replace what was exposed.',
        }),
      }));
    },
};
