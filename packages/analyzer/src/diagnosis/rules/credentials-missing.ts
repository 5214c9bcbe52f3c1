import { code } from '../../base/format.ts';
import { addressOf } from '../../http/address.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isNavigation, isStatic } from '../../models/entry-kinds.ts';
import type { History } from '../../models/history.ts';
import { headerCredentials, isRefused, isSentToSignIn, isSignIn } from '../../models/sign-in/credentials.ts';
import type { Confidence } from '../finding.ts';
import type { Rule } from '../rule.ts';
import { likewise, outcome } from '../sentences.ts';

const MALFORMED =
  /^(?:bearer|token|basic)?\s*(?:undefined|null|none|nan|false|\[object Object\]|\$?\{.*\})?$|^bearer\s+(?:bearer\s|["'])/i;

interface Absence {
  readonly what: string;
  readonly fix: string;
  readonly confidence: Confidence;
  readonly evidence?: number;
  /** True if the conclusion also holds in a sanitized export, because the header involved is visible in this file. */
  readonly isVisible?: boolean;
}

/** Returns whether the client could have added a header. Only a script or a program can. */
const canAddHeader = (call: Call): boolean => !isNavigation(call) && !isStatic(call) && !call.traits.websocket;

/** Detects that the request lacks a credential header that successful requests to the same host had. */
function lackOfHeader(call: Call, { tokens, cookies }: History): Absence | undefined {
  const sibling = tokens.acceptedAt(call.host);
  if (!sibling || call.sent.has(sibling.header) || !canAddHeader(call)) return undefined;
  if (call.status === 403 && !sibling.wasIssued && cookies.sentWith(call).length > 0) return undefined;
  return {
    what: `had no ${code(sibling.header)} header, which request ${sibling.index} sent to the same host successfully`,
    evidence: sibling.index,
    confidence: call.status === 401 ? 'high' : 'medium',
    isVisible: true,
    fix: `Send it through the same client as the other calls, so that it gets ${code(sibling.header)}.`,
  };
}

function absenceOf(call: Call, history: History, withCookie: number | undefined): Absence | undefined {
  const authorization = call.sent.get('authorization');
  if (authorization !== undefined && MALFORMED.test(authorization))
    return {
      what: `sent ${code(`Authorization: ${authorization}`)}, which contains no usable token`,
      confidence: 'high',
      isVisible: true,
      fix: 'Wait for the token before making the request, and check that it is stored and read under the same name.',
    };

  const lack = lackOfHeader(call, history);
  if (lack || authorization !== undefined || headerCredentials(call).length > 0) return lack;
  // A 403 can have many causes. Count it only if a script sent no credential although the site had issued one.
  const isBare = canAddHeader(call) && !call.traits.thirdParty && history.session.grantedAt >= 0;
  if (call.traits.websocket || (call.status === 403 && !isBare)) return undefined;
  const hop = history.hopsTo(call).at(-1);
  if (hop && addressOf(hop.url).host !== call.host && history.tokens.acceptedAt(addressOf(hop.url).host))
    return {
      what: `followed a redirect from another origin in request ${hop.index}. Clients drop the Authorization header on such a redirect, so the request had none`,
      evidence: hop.index,
      confidence: 'high',
      fix: `Call ${call.host} directly.`,
    };

  const issue = history.tokens.recent.findLast(({ at }) => at <= call.start);
  if (history.cookies.sentWith(call).length > 0 && !/^bearer/i.test(call.received.get('www-authenticate') ?? ''))
    return undefined;
  if (issue && withCookie === undefined && canAddHeader(call))
    return {
      what: `had no Authorization header, although request ${issue.index} had issued a token`,
      evidence: issue.index,
      confidence: 'medium',
      fix: 'Send the token as `Authorization: Bearer …`.',
    };
  if (withCookie !== undefined)
    return {
      what: `had no session cookie, which request ${withCookie} sent to the same host successfully`,
      evidence: withCookie,
      confidence: 'medium',
      fix: "Send cookies with this call too: `credentials: 'include'` for fetch.",
    };
  return call.sent.has('cookie') || call.url.includes('REDACTED_')
    ? undefined
    : {
        what: 'had no Authorization header, API key or cookie',
        confidence: 'medium',
        fix: 'Sign in first, or send the credential that this host expects.',
      };
}

export const credentialsMissing: Rule = {
  name: 'credentials-missing',
  summary: 'A refused request carried no credential',
  tier: 1,
  watch({ history, report, remember }) {
    const withCookie = remember<number>();
    return (call) => {
      if (call.succeeded && history.cookies.sentWith(call).length > 0) withCookie.set(call.host, call.index);
      // Skip sign-in requests, because a wrong password is not a missing credential.
      if (!(isRefused(call) || (isSentToSignIn(call) && lackOfHeader(call, history))) || isSignIn(call)) return;
      const known = absenceOf(call, history, withCookie.get(call.host));
      if (!known && headerCredentials(call).length > 0) return;
      const { grantedAt } = history.session;
      report(`${call.host} ${known?.fix} ${known ? '' : call.status}`, [call.index], () => {
        const evidence = [known?.evidence];
        return {
          evidence,
          judge(subjects) {
            // The requests that have the header may all come later. Use them as evidence if no sign-in happened in
            // between.
            const later = known?.evidence === undefined && !known?.isVisible && history.session.grantedAt === grantedAt;
            const absence = (later ? lackOfHeader(call, history) : undefined) ?? known;
            if (!absence || (history.mayBeSanitized && !absence.isVisible)) return undefined;
            evidence.push(absence.evidence);
            return {
              severity: history.areRepaired(subjects) ? 'warning' : 'error',
              confidence: absence.confidence,
              title: `A request to ${call.host} carried no credentials`,
              explanation: `Request ${call.index} (${call.name}) ${absence.what}, and ${outcome(call)}.${likewise(subjects)}`,
              fix: absence.fix,
            };
          },
        };
      });
    };
  },
};
