import { handlesIn, identityOf, kindOf } from '../../base/handles.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isNavigation, isTracking } from '../../models/entry-kinds.ts';
import { headerCredentials, isSignInPath } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { likewise } from '../sentences.ts';

interface Owned {
  readonly index: number;
  readonly site: string;
  readonly what: string;
}

/** Returns the parts of a request that may contain handles, except its cookies. */
function placesOf(call: Call): [string, string][] {
  const headers = [...call.sent].filter(
    ([name, value]) => value.includes('REDACTED_') && name !== 'cookie' && !name.startsWith(':'),
  );
  return [
    ['its URL', call.url],
    ...headers.map(([name, value]): [string, string] => [`its ${name} header`, value]),
    ['its body', call.payload],
  ];
}

export const secretToThirdParty: Rule = {
  name: 'secret-to-third-party',
  summary: "A user's token, session or password was sent to another site",
  tier: 4,
  aspect: 'exposure',
  watch({ history: { tokens, cookies }, factsOf, report, remember }) {
    const owned = remember<Owned>(3_600_000);

    function learn(call: Call): void {
      const own = (handle: string, what: string): void => {
        const known = owned.get(identityOf(handle));
        const isIssuer = known && known.site !== call.site && tokens.issueOf(handle)?.site === call.site;
        if (!known || isIssuer) owned.set(identityOf(handle), { index: call.index, site: call.site, what });
      };
      // A key for another site's API is often meant to be public.
      for (const { handle, name } of headerCredentials(call))
        if (kindOf(handle) !== 'key' || !call.traits.thirdParty) own(handle, `the credential in ${name}`);
      for (const { handle, name } of cookies.sentWith(call)) own(handle, `the cookie ${name}`);
      for (const handle of handlesIn(call.payload)) if (kindOf(handle) === 'password') own(handle, 'the password');
      if (isNavigation(call))
        for (const handle of handlesIn(call.url))
          if (/^(?:token|jwt|session|password)$/.test(kindOf(handle))) own(handle, 'the secret in the address');
    }

    function isMeantFor(call: Call, handle: string): boolean {
      const { iss, aud } = factsOf(handle)?.jwt ?? {};
      return (
        tokens.issueOf(handle)?.site === call.site ||
        JSON.stringify([iss, aud]).includes(call.site) ||
        isSignInPath(call.url) ||
        call.payload.includes('grant_type')
      );
    }

    return (call) => {
      // Look only at requests that reached a third party. That may still be the site that the credential belongs to,
      // which is checked below.
      const isForeign = call.traits.thirdParty && call.status > 0;
      for (const [place, text] of isForeign ? placesOf(call) : []) {
        for (const handle of handlesIn(text).slice(0, 20)) {
          const issue = tokens.issueOf(handle);
          const known = owned.get(identityOf(handle));
          const suspected = known ?? (issue && { ...issue, what: 'the token' });
          if (!suspected || suspected.site === call.site || isMeantFor(call, handle)) continue;
          const isPlainLeak = isTracking(call) && !place.endsWith('header') && kindOf(handle) === 'jwt';
          report(`${call.host} ${suspected.what}`, [call.index], () => ({
            evidence: [issue?.index ?? suspected.index],
            judge(subjects) {
              // A site may issue a token for use at another site. The token counts as the issuer's own only if it is
              // later sent to the issuer.
              const owner = known ?? (isPlainLeak ? suspected : owned.get(identityOf(handle)));
              return owner && owner.site !== call.site
                ? {
                    severity: 'warning',
                    confidence: place.includes('authorization') && !isTracking(call) ? 'medium' : 'high',
                    title: `A credential for ${owner.site} was sent to ${call.host}`,
                    explanation: `Request ${call.index} (${call.name}) has ${handle} in ${place}. That is ${owner.what} of request ${owner.index}, so whoever reads that host's logs can use it.${likewise(subjects)}`,
                    fix: place.includes('referer')
                      ? 'Keep secrets out of page addresses, send `Referrer-Policy: strict-origin-when-cross-origin`, and revoke this one.'
                      : 'Attach the credential only to requests for your own hosts, and revoke this one.',
                  }
                : undefined;
            },
          }));
        }
      }
      if (!isTracking(call)) learn(call);
    };
  },
};
