import { code, time } from '../../base/format.ts';
import { numberOf, textOf } from '../../base/json.ts';
import { addressOf } from '../../http/address.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { headerCredentials, isRefused } from '../../models/sign-in/credentials.ts';
import type { Desk, Rule } from '../rule.ts';
import { outcome } from '../sentences.ts';
import { Aftermath } from './later-refusals.ts';
import { OauthFlow, type Problem } from './oauth-flow.ts';

/** Finds the reason why an API refused a token that has not expired. */
function tokenProblem(call: Call, { history: { tokens }, factsOf }: Desk): Problem | undefined {
  const handle = headerCredentials(call)[0]?.handle ?? '';
  const { jwt } = factsOf(handle) ?? {};
  if (!jwt || Number(jwt.exp) * 1000 <= call.serverTime) return undefined;
  const evidence = tokens.issueOf(handle)?.index;
  const said = `${call.message} ${call.received.get('www-authenticate')}`;
  const early = (numberOf(jwt.nbf) ?? numberOf(jwt.iat) ?? 0) * 1000 - call.serverTime;
  if (early > 5000)
    return {
      cause: 'the clocks disagree',
      detail: `${handle} was not valid for another ${time(early)}, so its issuer's clock is ahead.`,
      evidence,
      fix: "Synchronise both servers' clocks with NTP, and allow a minute of skew when checking tokens.",
    };
  const audiences = [jwt.aud ?? []].flat().map(textOf);
  const isForOthers =
    audiences.length > 0 &&
    audiences.every((each) => addressOf(each).host !== '' && addressOf(each).host !== call.host);
  if (
    audiences.length > 0 &&
    (/audience|\baud\b/i.test(said) ||
      (isForOthers && call.status === 401 && !tokens.acceptedAt(call.host) && jwt.exp !== undefined))
  )
    return {
      cause: 'the token is for another audience',
      detail: `${handle} is for ${code(audiences.join(', '))}, but ${call.host} expects another audience.`,
      evidence,
      fix: "Ask for a token with this API's audience or resource, and send the access token, not the ID token.",
    };
  if (said.includes('insufficient_scope'))
    return {
      cause: 'the token lacks a scope',
      detail: `${handle} has ${jwt.scope ? code([jwt.scope].flat().map(textOf).join(' ')) : 'no scope'}.`,
      evidence,
      fix: 'When signing in, ask for the scope that the WWW-Authenticate header names.',
    };
  return undefined;
}

export const oauthError: Rule = {
  name: 'oauth-error',
  summary:
    "An OAuth sign-in failed: the provider's error, a redirect URI, a lost state, a reused code, an audience or clock skew",
  tier: 0,
  watch(desk) {
    const flow = new OauthFlow(desk);
    const aftermath = new Aftermath(desk);
    return (call) => {
      const step = flow.see(call);
      const problem = step ?? (isRefused(call) ? tokenProblem(call, desk) : undefined);
      aftermath.see(call, step?.isLatent ? undefined : step);
      if (!problem) return;
      desk.report(problem.cause, [call.index], () => ({
        evidence: [problem.evidence],
        judge: (subjects) => ({
          severity:
            problem.isLatent || (call.status >= 400 && desk.history.areRepaired(subjects)) ? 'warning' : 'error',
          confidence: problem.isLatent ? 'medium' : 'high',
          title: `OAuth sign-in failed: ${problem.cause}`,
          explanation: `Request ${call.index} (${call.name}) ${outcome(call)}. ${problem.detail}`,
          fix: problem.fix,
        }),
      }));
    };
  },
};
