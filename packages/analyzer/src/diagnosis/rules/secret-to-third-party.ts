import { handlesIn, identityOf, kindOf } from '../../base/handles.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isNavigation, isTracking } from '../../models/entry-kinds.ts';
import { headerCredentials, isSignInPath } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';

interface SecretOwner {
  readonly index: number;
  readonly site: string;
  readonly what: string;
}

/** Returns the parts of a request that may contain handles, except its cookies. */
function placesOf(entry: DiagnosisEntry): [string, string][] {
  const headers = [...entry.sent].filter(
    ([name, value]) => value.includes('REDACTED_') && name !== 'cookie' && /^[\w-]+$/.test(name),
  );
  return [
    ['its URL', entry.url],
    ...headers.map(([name, value]): [string, string] => [`its ${name} header`, value]),
    ['its body', entry.payload],
  ];
}

export const secretToThirdParty: Rule = {
  name: 'secret-to-third-party',
  summary: "A user's token, session or password was sent to another site",
  specificity: 'advice',
  overrides: ['secret-in-url'],
  aspect: 'exposure',
  watch({ history: { tokens, cookies }, factsOf, report, createMap }) {
    const owned = createMap<SecretOwner>(3_600_000);

    let previous: DiagnosisEntry | undefined;

    function learn(entry: DiagnosisEntry): void {
      // Most requests repeat the headers of the one before, and then there is nothing new in them.
      const isRepeat =
        previous?.sent === entry.sent &&
        previous.site === entry.site &&
        entry.payload === '' &&
        !entry.url.includes('REDACTED_');
      previous = entry;
      if (isRepeat) return;
      const own = (handle: string, what: string): void => {
        const known = owned.get(identityOf(handle));
        const isIssuer = known && known.site !== entry.site && tokens.issueOf(handle)?.site === entry.site;
        if (!known || isIssuer) owned.set(identityOf(handle), { index: entry.index, site: entry.site, what });
      };
      // A key for another site's API is often meant to be public.
      for (const { handle, name } of headerCredentials(entry))
        if (kindOf(handle) !== 'key' || !entry.traits.thirdParty) own(handle, `the credential in ${name}`);
      for (const { handle, name } of cookies.sentWith(entry)) own(handle, `the cookie ${name}`);
      for (const handle of handlesIn(entry.payload)) if (kindOf(handle) === 'password') own(handle, 'the password');
      if (isNavigation(entry))
        for (const handle of handlesIn(entry.url))
          if (/^(?:token|jwt|session|password)$/.test(kindOf(handle))) own(handle, 'the secret in the address');
    }

    function isMeantFor(entry: DiagnosisEntry, handle: string): boolean {
      const { iss, aud } = factsOf(handle)?.jwt ?? {};
      return (
        tokens.issueOf(handle)?.site === entry.site ||
        JSON.stringify([iss, aud]).includes(entry.site) ||
        isSignInPath(entry.url) ||
        entry.payload.includes('grant_type')
      );
    }

    return (entry) => {
      // Look only at requests that reached a third party. That may still be the site that the credential belongs to,
      // which is checked below.
      const isForeign = entry.traits.thirdParty && entry.status > 0;
      for (const [place, text] of isForeign ? placesOf(entry) : []) {
        for (const handle of handlesIn(text).slice(0, 20)) {
          const issue = tokens.issueOf(handle);
          const known = owned.get(identityOf(handle));
          const suspected = known ?? (issue && { ...issue, what: 'the token' });
          if (!suspected || suspected.site === entry.site || isMeantFor(entry, handle)) continue;
          const isPlainLeak = isTracking(entry) && !place.endsWith('header') && kindOf(handle) === 'jwt';
          report(`${entry.host} ${suspected.what}`, [entry.index], () => ({
            evidence: [issue?.index ?? suspected.index],
            judge(subjects) {
              // A site may issue a token for use at another site. The token counts as the issuer's own only if it is
              // later sent to the issuer.
              const owner = known ?? (isPlainLeak ? suspected : owned.get(identityOf(handle)));
              return owner && owner.site !== entry.site
                ? {
                    severity: 'warning',
                    confidence: place.includes('authorization') && !isTracking(entry) ? 'medium' : 'high',
                    title: `A credential for ${owner.site} was sent to ${entry.host}`,
                    explanation: `Request ${entry.index} (${entry.name}) has ${handle} in ${place}. That is ${owner.what} of request ${owner.index}, so whoever reads that host's logs can use it.${describeOthers(subjects)}`,
                    fix: place.includes('referer')
                      ? 'Keep secrets out of page addresses, send `Referrer-Policy: strict-origin-when-cross-origin`, and revoke this one.'
                      : 'Attach the credential only to requests for your own hosts, and revoke this one.',
                  }
                : undefined;
            },
          }));
        }
      }
      if (!isTracking(entry)) learn(entry);
    };
  },
};
