import { clip } from '../../base/clip.ts';
import { formatDuration, inlineCode } from '../../base/format.ts';
import { numberOf, textOf } from '../../base/json.ts';
import { addressOf } from '../../http/address.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { headerCredentials, isRefused } from '../../models/sign-in/credentials.ts';
import { addressFix } from '../address-advice.ts';
import { LaterRefusals } from '../later-refusals.ts';
import { OauthFlow, type Problem } from '../oauth-flow.ts';
import { SIGN_ON_EFFECTS } from '../precedence.ts';
import type { Rule, RuleContext } from '../rule.ts';
import { describeFailure, describeOutcome, describeRequest } from '../sentences.ts';

/** Finds the reason why an API refused a token that has not expired. */
function tokenProblem(entry: DiagnosisEntry, { history: { tokens }, factsOf }: RuleContext): Problem | undefined {
  const handle = headerCredentials(entry)[0]?.handle ?? '';
  const { jwt } = factsOf(handle) ?? {};
  if (!jwt || Number(jwt.exp) * 1000 <= entry.serverTime) return undefined;
  const evidence = tokens.issueOf(handle)?.index;
  const serverText = `${entry.message} ${entry.received.get('www-authenticate')}`;
  const early = (numberOf(jwt.nbf) ?? numberOf(jwt.iat) ?? 0) * 1000 - entry.serverTime;
  if (early > 5000)
    return {
      cause: 'the clocks disagree',
      detail: `${handle} was not valid for another ${formatDuration(early)}, so its issuer's clock is ahead.`,
      evidence,
      fix: "Synchronise both servers' clocks with NTP, and allow a minute of skew when checking tokens.",
    };
  const audiences = [jwt.aud ?? []].flat().map(textOf);
  const isForOthers =
    audiences.length > 0 &&
    audiences.every((each) => addressOf(each).host !== '' && addressOf(each).host !== entry.host);
  if (
    audiences.length > 0 &&
    (/audience|\baud\b/i.test(serverText) ||
      (isForOthers && entry.status === 401 && !tokens.acceptedAt(entry.host) && jwt.exp !== undefined))
  )
    return {
      cause: 'the token is for another audience',
      detail: `${handle} is for ${inlineCode(audiences.join(', '))}, but ${entry.host} expects another audience.`,
      evidence,
      fix: "Ask for a token with this API's audience or resource, and send the access token, not the ID token.",
    };
  if (serverText.includes('insufficient_scope'))
    return {
      cause: 'the token lacks a scope',
      detail: `${handle} has ${jwt.scope ? inlineCode([jwt.scope].flat().map(textOf).join(' ')) : 'no scope'}.`,
      evidence,
      fix: 'When signing in, ask for the scope that the WWW-Authenticate header names.',
    };
  return undefined;
}

export const oauthError: Rule<'journey' | 'responders'> = {
  name: 'oauth-error',
  summary:
    "An OAuth sign-in failed: the provider's error, a redirect URI, a lost state, a reused code, an audience or clock skew",
  specificity: 'cause',
  overrides: [...SIGN_ON_EFFECTS, 'stale-token', 'wrong-auth-scheme'],
  needsBodies: true,
  complaints: 'login',
  watch(context) {
    const flow = new OauthFlow(context);
    const laterRefusals = new LaterRefusals(context);
    return (entry) => {
      const step = flow.see(entry);
      const problem = step ?? (isRefused(entry) ? tokenProblem(entry, context) : undefined);
      laterRefusals.see(entry, step?.isLatent ? undefined : step);
      if (!problem) return;
      const [{ wrongAddress }, { failure }] = [problem, context.journey];
      context.report(problem.cause, [entry.index], () => ({
        // Where the cause is on the server, the request that began the sign-in is only context.
        ...(problem.confidence === 'medium' ? { evidence: [problem.evidence] } : { causes: [problem.evidence] }),
        judge: (subjects) => ({
          severity:
            problem.isLatent || (entry.status >= 400 && context.history.wereRetriedSuccessfully(subjects))
              ? 'warning'
              : 'error',
          confidence: problem.isLatent ? 'medium' : (problem.confidence ?? 'high'),
          title: `OAuth sign-in failed: ${problem.cause}`,
          explanation: `${failure ? describeFailure({ ...failure, request: entry, text: clip(failure.text, 140) }) : `${describeRequest(entry)} ${describeOutcome(entry)}`}. ${problem.detail}`,
          fix: wrongAddress ? addressFix(wrongAddress.mismatch, wrongAddress.writer, context.responders) : problem.fix,
          alternatives: problem.alternatives,
        }),
      }));
    };
  },
};
