// GET https://shop.test/docs → 301 http://app01.internal:8080/docs/
// GET http://app01.internal:8080/docs/ → net::ERR_NAME_NOT_RESOLVED

import { inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { callerOf, isNavigation, isPageLoad, isPreflight, isTracking } from '../../models/entry-kinds.ts';
import { LINK, type Mismatch, mismatchOf, type WrittenMismatch } from '../../models/public-address.ts';
import { addressFix, describeParts } from '../address-advice.ts';
import type { Judgement, Rule, RuleContext } from '../rule.ts';
import { describeOthers, describeOutcome, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const UNREACHABLE = /NAME_NOT_RESOLVED|UNKNOWN_HOST|CONNECTION_(?:REFUSED|TIMED_OUT)|ADDRESS_UNREACHABLE/;

/** Matches an origin on which a page looks for its desktop application. Development servers use lower ports. */
const DESKTOP_APP = /\/\/(?:127\.0\.0\.1|localhost):\d{5}$/;

type Context = RuleContext<'journey' | 'responders' | 'addresses' | 'contrast'>;

function reasonOf({ parts, writtenOrigin }: Mismatch): string {
  if (parts.includes('host'))
    return 'That is an internal or old host name. Either its base URL is set to that, or the proxy does not pass the public host.';
  if (parts.includes('port'))
    return /:\d+$/.test(writtenOrigin)
      ? "That is the backend's own port, not the public one."
      : 'The public port is missing, because the proxy passes the host without it.';
  return 'The proxy ends TLS, so the application believes that it is served over plain HTTP.';
}

function judgementOn(
  wrong: WrittenMismatch,
  outcome: string,
  { responders }: Context,
): Pick<Judgement, 'title' | 'explanation' | 'fix' | 'causes'> {
  const { writer, place, publicOrigin, writtenOrigin } = wrong;
  const isRedirect = writer.location()?.startsWith(writtenOrigin);
  return {
    title: `The application at ${writer.host} ${isRedirect ? 'redirects to' : 'writes URLs with'} the wrong ${describeParts(wrong)}: ${inlineCode(writtenOrigin, 60)}`,
    explanation: `The browser used ${inlineCode(publicOrigin, 60)}, but the response to request ${writer.index} (${writer.name}) has ${inlineCode(writtenOrigin, 60)} in ${place}. ${reasonOf(wrong)} ${outcome}`,
    fix: addressFix(wrong, writer, responders),
    causes: [writer.index],
  };
}

function seeRedirect(entry: DiagnosisEntry, location: string, context: Context): void {
  const mismatch = mismatchOf(entry.url, location);
  // An authorization code goes to the address that another application registered, so the fault would be that one's.
  if (!mismatch || /[?&#](?:code|error)=/.test(location) || isTracking(entry)) return;
  context.claim(`redirect ${entry.origin} ${mismatch.writtenOrigin}`, ({ subject, entries }) => {
    const { contrast } = context;
    const chains = [subject, ...entries.slice(0, 20)].map((redirect) => contrast.sample.followersOf(redirect));
    const failed = chains.flat().find((entry) => contrast.hasFailed(entry));
    const last = chains[0]?.at(-1);
    const staysPlain = last?.traits.scheme === 'http' && isPageLoad(subject) && !subject.traits.thirdParty;
    if (last && !failed && !staysPlain) return undefined;
    const outcome = failed
      ? `Request ${failed.index} followed it, and ${describeOutcome(failed)}.`
      : last
        ? 'The page then loaded without encryption, where Secure cookies are not sent.'
        : 'The browser did not follow it, as happens when it blocks the target.';
    return {
      ...judgementOn({ ...mismatch, writer: subject, place: 'its Location header' }, outcome, context),
      severity: severityOf(subject, last !== undefined && !failed),
      confidence: failed ? 'high' : 'medium',
      effects: failed && chains.flat().map(({ index }) => index),
    };
  });
}

export const wrongPublicAddress: Rule<'journey' | 'responders' | 'addresses' | 'contrast'> = {
  name: 'wrong-public-address',
  summary: 'The application wrote an internal host, a wrong port or plain HTTP into a redirect or a URL',
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: ['csp-blocked'],
  complaints: 'link redirect reached address',
  watch: (context) => (entry) => {
    const { journey, addresses, claim } = context;
    const location = entry.status >= 300 ? entry.location() : undefined;
    if (location) return seeRedirect(entry, location, context);
    if (!entry.traits.failed || isPreflight(entry)) return;
    // A script may have built the URL, and then no response in the capture shows it.
    const page = entry.status === 0 ? journey.pageOf(entry) : undefined;
    const isScripted = !isNavigation(entry) || (callerOf(entry) && entry.traits.path !== '/');
    const guessed = page && isScripted && !DESKTOP_APP.test(entry.origin) ? mismatchOf(page.url, entry.url) : undefined;
    claim(`target ${entry.origin}`, ({ subject, indexes }) => {
      const written = addresses.sourceOf(subject);
      const unreachable = UNREACHABLE.test(subject.source.error ?? '')
        ? addresses.ownPathSourceOf(subject, page)
        : undefined;
      const wrong =
        written ??
        (guessed && page && { ...guessed, writer: page, place: 'a URL that its scripts use, to judge by that call' }) ??
        unreachable;
      const worksThere = context.contrast.successesAt(subject.origin).some((other) => other.status < 300);
      if (
        !wrong ||
        worksThere ||
        (!written && /ERR_FAILED|cors/i.test(subject.source.error ?? '') && !wrong.parts.includes('host'))
      )
        return undefined;
      return {
        ...judgementOn(
          wrong,
          `${describeRequest(subject)} went there, and ${describeOutcome(subject)}.${describeOthers(indexes)}`,
          context,
        ),
        severity: severityOf(subject),
        confidence: written && written.place !== LINK ? 'high' : 'medium',
      };
    });
  },
};
