import { inlineCode } from '../../base/format.ts';
import { withoutQuery } from '../../http/address.ts';
import { signedUrlOf } from '../../http/signed-url.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isNavigation, isStatic } from '../../models/entry-kinds.ts';
import type { History } from '../../models/history.ts';
import { headerCredentials, isRedirectedToSignIn, isRefused, isSignIn } from '../../models/sign-in/credentials.ts';
import type { Confidence } from '../finding.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeOutcome } from '../sentences.ts';

const MALFORMED =
  /^(?:bearer|token|basic)?\s*(?:undefined|null|none|nan|false|\[object Object\]|\$?\{.*\})?$|^bearer\s+(?:bearer\s|["'])/i;

interface MissingCredential {
  readonly title?: string;
  readonly what: string;
  readonly cause?: number;
  readonly fix: string;
  readonly confidence: Confidence;
  readonly evidence?: number;
  /** True if the conclusion also holds in a sanitized export, because the header involved is visible in this file. */
  readonly isVisible?: boolean;
}

/** Returns whether the client could have added a header. Only a script or a program can. */
const canAddHeader = (entry: DiagnosisEntry): boolean =>
  !isNavigation(entry) && !isStatic(entry) && !entry.traits.websocket;

/** Detects that the request lacks a credential header that successful requests to the same host had. */
function missingHeaderOf(entry: DiagnosisEntry, { tokens, cookies }: History): MissingCredential | undefined {
  const sibling = tokens.acceptedAt(entry.host);
  if (!sibling || signedUrlOf(entry.url) || entry.sent.has(sibling.header) || !canAddHeader(entry)) return undefined;
  if (entry.status === 403 && !sibling.wasIssued && cookies.sentWith(entry).length > 0) return undefined;
  return {
    what: `had no ${inlineCode(sibling.header)} header, which request ${sibling.index} sent to the same host successfully`,
    evidence: sibling.index,
    confidence: entry.status === 401 ? 'high' : 'medium',
    isVisible: true,
    fix: `Send it through the same client as the other calls, so that it gets ${inlineCode(sibling.header)}.`,
  };
}

function missingCredentialOf(
  entry: DiagnosisEntry,
  history: History,
  withCookie: number | undefined,
): MissingCredential | undefined {
  const authorization = entry.sent.get('authorization');
  if (authorization !== undefined && MALFORMED.test(authorization))
    return {
      what: `sent ${inlineCode(`Authorization: ${authorization}`)}, which contains no usable token`,
      confidence: 'high',
      isVisible: true,
      fix: 'Wait for the token before making the request, and check that it is stored and read under the same name.',
    };

  const lack = missingHeaderOf(entry, history);
  const hop = history.hopsTo(entry).findLast(({ sent }) => sent.has('authorization'));
  if (hop && authorization === undefined)
    return {
      title: `A redirect to ${entry.host} dropped the Authorization header`,
      what: `followed a redirect from ${inlineCode(hop.origin, 60)} in request ${hop.index}. Clients drop the Authorization header when a redirect changes the host, port or scheme, so the request had no token`,
      cause: hop.index,
      confidence: 'high',
      fix: `Call ${inlineCode(withoutQuery(entry.url), 100)} directly, or make the first server proxy the request instead of redirecting it.`,
    };
  if (lack || authorization !== undefined || headerCredentials(entry).length > 0) return lack;
  // A 403 can have many causes. Count it only if a script sent no credential although the site had issued one.
  const isBare = canAddHeader(entry) && !entry.traits.thirdParty && history.session.grantedAt >= 0;
  if (entry.traits.websocket || signedUrlOf(entry.url) || (entry.status === 403 && !isBare)) return undefined;
  // Some recorders do not show the header on the request that was redirected.
  const redirect = history.hopsTo(entry).at(-1);
  if (redirect && redirect.host !== entry.host && history.tokens.acceptedAt(redirect.host))
    return {
      what: `followed a redirect from another origin in request ${redirect.index}. Clients drop the Authorization header on such a redirect, so the request had none`,
      cause: redirect.index,
      confidence: 'high',
      fix: `Call ${entry.host} directly.`,
    };

  const issue = history.tokens.recent.findLast(({ at }) => at <= entry.start);
  if (history.cookies.sentWith(entry).length > 0 && !/^bearer/i.test(entry.received.get('www-authenticate') ?? ''))
    return undefined;
  if (issue && withCookie === undefined && canAddHeader(entry))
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
  return entry.sent.has('cookie') || entry.url.includes('REDACTED_')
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
  specificity: 'cause',
  complaints: 'login',
  watch({ history, report, createMap }) {
    const withCookie = createMap<number>();
    return (entry) => {
      if (entry.succeeded && history.cookies.sentWith(entry).length > 0) withCookie.set(entry.host, entry.index);
      // Skip sign-in requests, because a wrong password is not a missing credential.
      if (!(isRefused(entry) || (isRedirectedToSignIn(entry) && missingHeaderOf(entry, history))) || isSignIn(entry))
        return;
      const known = missingCredentialOf(entry, history, withCookie.get(entry.host));
      if (!known && headerCredentials(entry).length > 0) return;
      const { grantedAt } = history.session;
      report(`${entry.host} ${known?.fix} ${known ? '' : entry.status}`, [entry.index], () => {
        const evidence = [known?.evidence];
        return {
          evidence,
          judge(subjects) {
            // The requests that have the header may all come later. Use them as evidence if no sign-in happened in
            // between.
            const later =
              known?.evidence === undefined &&
              known?.cause === undefined &&
              !known?.isVisible &&
              history.session.grantedAt === grantedAt;
            const absence = (later ? missingHeaderOf(entry, history) : undefined) ?? known;
            if (!absence || (history.mayBeSanitized && !absence.isVisible)) return undefined;
            evidence.push(absence.evidence);
            return {
              severity: history.wereRetriedSuccessfully(subjects) ? 'warning' : 'error',
              confidence: absence.confidence,
              causes: [absence.cause],
              title: absence.title ?? `A request to ${entry.host} carried no credentials`,
              explanation: `Request ${entry.index} (${entry.name}) ${absence.what}, and ${describeOutcome(entry)}.${describeOthers(subjects)}`,
              fix: absence.fix,
            };
          },
        };
      });
    };
  },
};
