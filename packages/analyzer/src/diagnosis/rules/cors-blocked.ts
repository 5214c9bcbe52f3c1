import { code } from '../../base/format.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { callerOf, isCrossOrigin, isNavigation, isPreflight } from '../../models/entry-kinds.ts';
import { type CorsFault, preflightFault, responseFault, statedFault } from '../cors.ts';
import type { Rule } from '../rule.ts';
import { likewise } from '../sentences.ts';
import { gravityOf } from '../severity.ts';

const BLOCKED = /ERR_FAILED|DOM_BAD_URI|cors|access.control/i;
const ORDINARY_HEADER =
  /^(?::|sec-|accept|content-l|user-agent|referer|origin|cookie|host|connection|priority|cache-control|pragma|dnt|te$)/;

const isBlocked = (call: Call): boolean =>
  BLOCKED.test(call.entry.error ?? '') || (call.status === 0 && call.traits.failed && call.entry.error === null);

export const corsBlocked: Rule = {
  name: 'cors-blocked',
  summary: 'The browser blocked a page from reading a cross-origin response',
  tier: 1,
  watch({ report, remember }) {
    // Keep both, because Chrome lists a request before its preflight and Firefox lists it after.
    const preflights = remember<Call>(10_000);
    const blocked = remember<Call>(10_000);

    const suspect = (fault: CorsFault, answer: Call, victim: Call | undefined): void =>
      report(`${answer.host} ${fault.what}`, victim ? [victim.index, answer.index] : [answer.index], () => ({
        judge: () => ({
          severity: gravityOf(victim ?? answer),
          confidence: isPreflight(answer) || victim?.entry.error ? 'high' : 'medium',
          title: `CORS blocked a call to ${answer.host}: ${fault.header}`,
          explanation: isPreflight(answer)
            ? `The response to the preflight in request ${answer.index} (${answer.name}) ${fault.what}, so the browser never sent the ${answer.sent.get('access-control-request-method') ?? 'request'}.`
            : `The response to request ${answer.index} (${answer.name}) ${fault.what}, so the browser did not let the page read it${answer.method === 'GET' ? '' : ', though the server had already acted on it'}.`,
          fix: fault.fix,
        }),
      }));

    function pair(preflight: Call, victim: Call | undefined): boolean {
      // The file does not say whether the script asked for credentials. If the request was blocked although the
      // preflight passes without them, assume that it did.
      const fault =
        preflightFault(preflight, false) ?? (victim?.status === 0 ? preflightFault(preflight, true) : undefined);
      if (fault) suspect(fault, preflight, victim);
      return fault !== undefined;
    }

    function suspectUnseen(call: Call): void {
      const own = [...call.sent.keys()].filter((name) => !ORDINARY_HEADER.test(name));
      report(`${call.host} unseen`, [call.index], () => ({
        isFallback: true,
        judge: (subjects) => ({
          severity: gravityOf(call),
          confidence: 'medium',
          title: `CORS probably blocked a call to ${call.host}`,
          explanation: `Request ${call.index} (${call.name}) from ${callerOf(call)} failed with ${code(call.entry.error ?? '')}, which is how a failed CORS check appears. The file does not contain the response that the browser rejected.${likewise(subjects)}`,
          fix: `Check that ${call.host} allows that origin${own.length > 0 ? `, the method and ${code(own.join(', '))} in its preflight response` : ''}. The browser's console names the header.`,
        }),
      }));
    }

    /** Reports the reason that the browser gave. This is the fallback for when the headers do not show the problem. */
    function suspectStated(call: Call, { reason, fix }: { reason: string; fix: string }): void {
      report(`${call.host} ${reason}`, [call.index], () => ({
        isFallback: true,
        judge: (subjects) => ({
          severity: gravityOf(call),
          confidence: 'high',
          title: `CORS blocked a call to ${call.host}: ${code(reason)}`,
          explanation: `The browser blocked request ${call.index} (${call.name}), and gave ${code(reason)} as its reason.${likewise(subjects)}`,
          fix,
        }),
      }));
    }

    return (call) => {
      const stated = call.entry.error ? statedFault(call) : undefined;
      if (stated) suspectStated(call, stated);
      if (isPreflight(call)) {
        if (call.status > 0) pair(preflights.set(call.url, call), blocked.get(call.url));
        return;
      }
      if (!isCrossOrigin(call) || isNavigation(call) || call.traits.websocket) return;
      if (call.sent.get('sec-fetch-site') === 'same-origin') return;
      const mode = call.sent.get('sec-fetch-mode');
      // Node's fetch also sends `Sec-Fetch-Mode: cors`, but it sends no Origin and does no CORS check.
      if (
        mode
          ? mode !== 'cors' || (call.status > 0 && !call.sent.has('origin'))
          : !isBlocked(call) || !(call.sent.has('origin') || /fetch|xhr|font/.test(call.traits.resourceType))
      )
        return;
      if (call.status > 0) {
        const fault =
          call.status === 304 || call.traits.fromCache
            ? undefined
            : responseFault(call, call.sent.has('cookie') || isBlocked(call));
        if (fault) suspect(fault, call, call);
      } else if (isBlocked(call)) {
        const preflight = preflights.get(blocked.set(call.url, call).url);
        if (!(preflight && pair(preflight, call)) && call.entry.error && !stated) suspectUnseen(call);
      }
    };
  },
};
