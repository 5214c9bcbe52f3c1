import { code, time } from '../../base/format.ts';
import { handlesIn } from '../../base/handles.ts';
import { type JsonObject, textOf } from '../../base/json.ts';
import { addressOf, parametersOf, siteOf, withoutQuery } from '../../http/address.ts';
import { withoutMarkup } from '../../http/failure-message.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isSignInPath, payloadField } from '../../models/sign-in/credentials.ts';
import { samlFacts } from '../../secrets/facts.ts';
import type { Rule } from '../rule.ts';
import { outcome } from '../sentences.ts';
import { Aftermath } from './later-refusals.ts';
import type { Problem } from './oauth-flow.ts';

const field = (call: Call, name: string): string | undefined =>
  call.url.includes(name) ? (parametersOf(call.url).get(name) ?? undefined) : payloadField(call, name);

const COMPLAINT = /\b(?:error|fail(?:ed|ure)?|denied|invalid)\b/i;

/**
 * Returns whether the application rejected the SAML response. A successful sign-in sets a cookie, and may then redirect
 * to any page, even one with "error" in its URL.
 */
function isRefusal(call: Call, saml: JsonObject): boolean {
  const location = call.location() ?? '';
  if (call.status >= 400 || [...parametersOf(location).keys()].some((name) => /^(?:\w+_)?error/i.test(name)))
    return true;
  if (call.received.has('set-cookie')) return false;
  return location === ''
    ? /(?:saml|assertion|audience|sign.?in|log.?in|authentication)\b.{0,40}(?:error|fail|denied|invalid)|invalid (?:saml|assertion|audience)/i.test(
        withoutMarkup(call.body),
      )
    : COMPLAINT.test(location) || (isSignInPath(location) && Boolean(saml.audience));
}

/**
 * Finds the reason why a SAML response was rejected. `entity` is the entity id that the service provider sent in its
 * request.
 */
function problemOf(call: Call, saml: JsonObject, entity: string, earlier: number | undefined): Problem {
  const [destination, audience] = [textOf(saml.destination), textOf(saml.audience)];
  const skew = "Synchronise both servers' clocks with NTP, and allow a few minutes of skew.";
  const early = Date.parse(textOf(saml.notBefore)) - call.serverTime;
  const late = call.serverTime - Date.parse(textOf(saml.notOnOrAfter));
  if (destination && withoutQuery(destination) !== withoutQuery(call.url))
    return {
      cause: 'the destination is wrong',
      detail: `The response is addressed to ${code(destination, 160)}, but was posted to ${code(withoutQuery(call.url), 160)}.`,
      fix: 'Give the identity provider the exact URL of the assertion consumer.',
    };
  if (early > 0)
    return {
      cause: 'the clocks disagree',
      detail: `The assertion was not valid for another ${time(early)}.`,
      fix: skew,
    };
  if (late >= 0)
    return { cause: 'the assertion had expired', detail: `It expired ${time(late)} before it arrived.`, fix: skew };
  const { host } = addressOf(audience);
  if (
    audience &&
    (entity ? audience !== entity : /audience/i.test(call.message ?? '') || (host !== '' && siteOf(host) !== call.site))
  )
    return {
      cause: 'the audience is wrong',
      detail: `The assertion is for ${code(audience, 160)}${entity && `, but the application's entity id is ${code(entity, 160)}`}.`,
      fix: "Set the audience at the identity provider to exactly the application's entity id.",
    };
  if (earlier !== undefined)
    return {
      cause: 'the response was used twice',
      detail: `Request ${earlier} had already posted it.`,
      evidence: earlier,
      fix: 'Start a new sign-in instead of posting the form again.',
    };
  return {
    cause: 'the application refused the response',
    detail: 'The destination, audience and times look correct. Harken does not check the signature.',
    fix: "Check that the application has the identity provider's current signing certificate, and read the application's log.",
  };
}

export const samlError: Rule = {
  name: 'saml-error',
  summary: 'A SAML sign-in failed: its status, destination, audience, validity or a replay',
  tier: 0,
  watch(desk) {
    const { factsOf, report, remember } = desk;
    const aftermath = new Aftermath(desk);
    const posted = remember<number>();
    let start: { index: number; entity: string } | undefined;
    return (call) => {
      const request = field(call, 'SAMLRequest');
      if (request) start = { index: call.index, entity: textOf((factsOf(request)?.saml ?? samlFacts(request)).issuer) };
      const [handle] = handlesIn(field(call, 'SAMLResponse') ?? '');
      if (!handle) return aftermath.see(call, undefined);
      const saml = factsOf(handle)?.saml ?? {};
      const status = textOf(saml.status).split(':').at(-1);
      const earlier = posted.get(handle);
      posted.set(handle, call.index);
      const problem =
        status && status !== 'Success'
          ? {
              cause: `the identity provider answered ${status}`,
              detail: `The response's status is ${code(textOf(saml.status))}.`,
              fix: "Check that the user is assigned to the application, and read the identity provider's log.",
              evidence: undefined,
            }
          : isRefusal(call, saml) && problemOf(call, saml, start?.entity ?? '', earlier);
      if (!problem) return;
      aftermath.see(call, problem);
      report(problem.cause, [call.index], () => ({
        evidence: [problem.evidence ?? start?.index],
        judge: () => ({
          severity: 'error',
          confidence: problem.cause.includes('refused') ? 'medium' : 'high',
          title: `SAML sign-in failed: ${problem.cause}`,
          explanation: `Request ${call.index} (${call.name}) carried the SAML response ${handle}, and ${outcome(call)}. ${problem.detail}`,
          fix: problem.fix,
        }),
      }));
    };
  },
};
