import { formatDuration, inlineCode } from '../../base/format.ts';
import { handlesIn } from '../../base/handles.ts';
import { type JsonObject, textOf } from '../../base/json.ts';
import { addressOf, parametersOf, siteOf, withoutQuery } from '../../http/address.ts';
import { withoutMarkup } from '../../http/failure-message.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import type { WithheldCookie } from '../../models/sign-in/cookie-sources.ts';
import { isSignInPath, payloadField } from '../../models/sign-in/credentials.ts';
import { samlFacts } from '../../secrets/facts.ts';
import { LaterRefusals } from '../later-refusals.ts';
import type { Problem } from '../oauth-flow.ts';
import { SIGN_ON_EFFECTS } from '../precedence.ts';
import type { Rule } from '../rule.ts';
import { describeOutcome, describeWithheld } from '../sentences.ts';

const field = (entry: DiagnosisEntry, name: string): string | undefined =>
  entry.url.includes(name) ? (parametersOf(entry.url).get(name) ?? undefined) : payloadField(entry, name);

const COMPLAINT = /\b(?:error|fail(?:ed|ure)?|denied|invalid)\b/i;

/**
 * Returns whether the application rejected the SAML response. A successful sign-in sets a cookie, and may then redirect
 * to any page, even one with "error" in its URL.
 */
function isRefusal(entry: DiagnosisEntry, saml: JsonObject): boolean {
  const location = entry.location() ?? '';
  if (entry.status >= 400 || [...parametersOf(location).keys()].some((name) => /^(?:\w+_)?error/i.test(name)))
    return true;
  if (entry.received.has('set-cookie')) return false;
  return location === ''
    ? /(?:saml|assertion|audience|sign.?in|log.?in|authentication)\b.{0,40}(?:error|fail|denied|invalid)|invalid (?:saml|assertion|audience)/i.test(
        withoutMarkup(entry.body),
      )
    : COMPLAINT.test(location) || (isSignInPath(location) && Boolean(saml.audience));
}

/**
 * Finds the reason why a SAML response was rejected. `entity` is the entity id that the service provider sent in its
 * request.
 */
function problemOf(
  entry: DiagnosisEntry,
  saml: JsonObject,
  entity: string,
  earlier: number | undefined,
  lost: WithheldCookie | undefined,
): Problem {
  const [destination, audience] = [textOf(saml.destination), textOf(saml.audience)];
  const skew = "Synchronise both servers' clocks with NTP, and allow a few minutes of skew.";
  const early = Date.parse(textOf(saml.notBefore)) - entry.serverTime;
  const late = entry.serverTime - Date.parse(textOf(saml.notOnOrAfter));
  if (destination && withoutQuery(destination) !== withoutQuery(entry.url))
    return {
      cause: 'the destination is wrong',
      detail: `The response is addressed to ${inlineCode(destination, 160)}, but was posted to ${inlineCode(withoutQuery(entry.url), 160)}.`,
      fix: 'Give the identity provider the exact URL of the assertion consumer. If the application announced that URL, make the proxy pass it the public host and X-Forwarded-Proto.',
    };
  if (early > 0)
    return {
      cause: 'the clocks disagree',
      detail: `The assertion was not valid for another ${formatDuration(early)}.`,
      fix: skew,
    };
  if (late >= 0)
    return {
      cause: 'the assertion had expired',
      detail: `It expired ${formatDuration(late)} before it arrived.`,
      fix: skew,
    };
  const { host } = addressOf(audience);
  if (
    audience &&
    (entity
      ? audience !== entity
      : /audience/i.test(entry.message ?? '') || (host !== '' && siteOf(host) !== entry.site))
  )
    return {
      cause: 'the audience is wrong',
      detail: `The assertion is for ${inlineCode(audience, 160)}${entity && `, but the application's entity id is ${inlineCode(entity, 160)}`}.`,
      fix: "Set the audience at the identity provider to exactly the application's entity id.",
    };
  if (earlier !== undefined)
    return {
      cause: 'the response was used twice',
      detail: `Request ${earlier} had already posted it.`,
      evidence: earlier,
      fix: 'Start a new sign-in instead of posting the form again.',
    };
  if (lost)
    return {
      cause: `the cookie ${inlineCode(lost.cookie.name, 40)} was lost, because of ${lost.obstacle.attribute}`,
      detail: `${describeWithheld(lost)} with the identity provider's POST. Without it, the application cannot match the response to its request.`,
      evidence: lost.setter.index,
      fix: lost.obstacle.fix,
    };
  const [{ certificateExpires, certificateFingerprint }, { serverTime }] = [saml, entry];
  if (Date.parse(textOf(certificateExpires)) < serverTime)
    return {
      cause: 'the signing certificate has expired',
      detail: `The response's certificate expired on ${textOf(certificateExpires).slice(0, 10)}.`,
      confidence: 'medium',
      fix: "Renew the identity provider's signing certificate, and give the new one to the application.",
    };
  return {
    confidence: 'medium',
    cause: 'the application refused the response',
    detail: `The destination, audience and times look correct, which leaves the signature as the likeliest reason.${certificateFingerprint ? ` The response's certificate has the SHA-256 fingerprint ${inlineCode(textOf(certificateFingerprint), 24)}.` : ''}`,
    alternatives: [
      {
        cause: 'The application misses an attribute, or sees another URL than the destination because of a proxy.',
        check: 'Its log names the check that failed.',
      },
    ],
    fix: "Check that the application has the identity provider's current signing certificate, and read the application's log.",
  };
}

export const samlError: Rule = {
  name: 'saml-error',
  summary: 'A SAML sign-in failed: its status, destination, audience, validity or a replay',
  specificity: 'cause',
  overrides: SIGN_ON_EFFECTS,
  needsBodies: true,
  complaints: 'login',
  watch(context) {
    const { factsOf, report, createMap } = context;
    const laterRefusals = new LaterRefusals(context);
    const posted = createMap<number>();
    let start: { index: number; entity: string } | undefined;
    return (entry) => {
      const request = field(entry, 'SAMLRequest');
      if (request)
        start = { index: entry.index, entity: textOf((factsOf(request)?.saml ?? samlFacts(request)).issuer) };
      const [handle] = handlesIn(field(entry, 'SAMLResponse') ?? '');
      if (!handle) return laterRefusals.see(entry, undefined);
      const saml = factsOf(handle)?.saml ?? {};
      const status = textOf(saml.status).split(':').at(-1);
      const earlier = posted.get(handle);
      posted.set(handle, entry.index);
      const problem: Problem | false =
        status && status !== 'Success'
          ? {
              cause: `the identity provider answered ${status}`,
              detail: `The response's status is ${inlineCode(textOf(saml.status))}.`,
              fix: "Check that the user is assigned to the application, and read the identity provider's log.",
            }
          : isRefusal(entry, saml) &&
            problemOf(entry, saml, start?.entity ?? '', earlier, context.history.cookieSources.withheldFrom(entry)[0]);
      if (!problem) return;
      laterRefusals.see(entry, problem);
      report(problem.cause, [entry.index], () => ({
        causes: [problem.evidence],
        evidence: [problem.evidence ?? start?.index],
        judge: () => ({
          severity: 'error',
          confidence: problem.confidence ?? 'high',
          alternatives: problem.alternatives,
          title: `SAML sign-in failed: ${problem.cause}`,
          explanation: `Request ${entry.index} (${entry.name}) carried the SAML response ${handle}, and ${describeOutcome(entry)}. ${problem.detail}`,
          fix: problem.fix,
        }),
      }));
    };
  },
};
