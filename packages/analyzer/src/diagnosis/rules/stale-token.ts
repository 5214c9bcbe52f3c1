import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { headerCredentials, isRedirectedToSignIn, isRefused } from '../../models/sign-in/credentials.ts';
import type { IssuedToken } from '../../models/sign-in/tokens.ts';
import type { Rule, RuleContext } from '../rule.ts';
import { describeOthers, describeOutcome } from '../sentences.ts';

/**
 * Matches the generic names of an access token. A sign-in and a refresh may use different ones, but a name such as
 * `chatToken` is another token.
 */
const PLAIN_NAME = /^(?:x-)?(?:new|refreshed)?[_-]?(?:access|auth(?:orization)?|bearer|session)?[_-]?(?:token|jwt)?$/i;

/**
 * Finds a newer token of the same kind, which arrived after the token that was sent and before this request started.
 */
function newerTokenOf(
  handle: string,
  entry: DiagnosisEntry,
  { history: { tokens }, factsOf }: RuleContext,
): IssuedToken | undefined {
  const own = tokens.issueOf(handle);
  const since = own?.at ?? tokens.firstUseOf(handle);
  const facts = factsOf(handle);
  return tokens.recent.findLast((issue) => {
    const other = factsOf(issue.handle);
    if (issue.handle === handle || issue.at > entry.start || issue.at <= (since ?? 0) || other?.key !== facts?.key)
      return false;
    const isNamedAlike =
      own?.field === issue.field || (PLAIN_NAME.test(issue.field) && PLAIN_NAME.test(own?.field ?? ''));
    const [old, fresh] = [facts?.jwt, other?.jwt];
    if (!old || !fresh)
      return !old && !fresh && isNamedAlike && since !== undefined && issue.site === (own?.site ?? entry.site);
    // Exclude ID tokens, which may have the same claims as an access token.
    const isVouchedFor = (old.aud ?? old.iss) !== undefined && !/^id_?token/i.test(issue.field);
    return (
      (isNamedAlike || isVouchedFor) &&
      ['iss', 'aud'].every((claim) => JSON.stringify(old[claim]) === JSON.stringify(fresh[claim])) &&
      !(Number(fresh.iat) < Number(old.iat))
    );
  });
}

export const staleToken: Rule = {
  name: 'stale-token',
  summary: 'A refused request sent an old token after a newer one was issued',
  specificity: 'cause',
  skipsSuccesses: true,
  overrides: [
    'token-expired',
    'cookie-rejected',
    'cookie-not-sent',
    'credentials-missing',
    'session-lost',
    'wrong-auth-scheme',
  ],
  complaints: 'login',
  watch: (context) => (entry) => {
    if (!isRefused(entry) && !isRedirectedToSignIn(entry)) return;
    for (const { name, handle } of headerCredentials(entry)) {
      const newer = newerTokenOf(handle, entry, context);
      if (!newer) continue;
      context.report(handle, [entry.index], () => ({
        causes: [newer.index],
        judge: (subjects) => ({
          severity: context.history.wereRetriedSuccessfully(subjects) ? 'warning' : 'error',
          confidence: entry.status === 401 ? 'high' : 'medium',
          title: `An old token was sent to ${entry.host} after a new one was issued`,
          explanation: `Request ${newer.index} issued ${newer.handle}, but request ${entry.index} (${entry.name}) still sent ${handle} in ${name}, and ${describeOutcome(entry)}.${describeOthers(subjects)}`,
          fix: 'Read the token when each request is sent. Look for a client, closure or cached header that was built with the old one.',
        }),
      }));
    }
  },
};
