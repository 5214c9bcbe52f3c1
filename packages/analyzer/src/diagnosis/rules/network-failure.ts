import { formatDuration, inlineCode } from '../../base/format.ts';
import { isCancelled, isDecoration } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const TIMEOUT_MS = 8000;

/**
 * The known network errors, with a description and a fix. The patterns cover the names that Chrome, Firefox, Safari,
 * Node and proxies use.
 */
const CAUSES: readonly (readonly [RegExp, string, string])[] = [
  [
    /BLOCKED_BY_CLIENT|content.?blocker|TRACKING_URI/i,
    'was blocked by the browser or an extension',
    'Try again with blockers off. The page should work without this request.',
  ],
  [
    /BLOCKED_BY_ADMINISTRATOR/i,
    "was blocked by a policy of the user's company",
    'Ask the administrators of the browser to allow this host.',
  ],
  [
    /FILE_NOT_FOUND|UNKNOWN_URL_SCHEME|ERR_ACCESS_DENIED/i,
    'could not be opened by the browser',
    'Correct the URL. A page may not load files from the disk, so serve them over HTTP.',
  ],
  [
    /RESPONSE_HEADERS_|INVALID_HTTP_RESPONSE|INVALID_CHUNKED|in header (?:name|value)|pseudo.?header/i,
    'sent a response that breaks the rules of HTTP',
    'Look for a header that is sent twice, is too large or has an invalid character, such as Content-Length, Content-Disposition or Location.',
  ],
  [
    /BLOCKED_BY_(?:CSP|RESPONSE|ORB)|^csp$|blocked: (?:csp|co[eor]p|integrity|sri)/i,
    'was blocked by a security policy',
    "Check the page's Content-Security-Policy, and the response's type and Cross-Origin-Resource-Policy.",
  ],
  [
    /NAME_NOT_RESOLVED|NAME_RESOLUTION|UNKNOWN_HOST|ENOTFOUND|EAI_AGAIN|getaddrinfo|hostname could not|DNS Lookup|service not known|nor servname|in name resolution/i,
    'could not be found in DNS',
    'Check the host name for this environment, its DNS record, and any VPN that it needs.',
  ],
  [
    /CONN\w*REFUSED|connection refused|Connect call failed/i,
    'refused the connection',
    'Check that the service is running, and listens on that address and port.',
  ],
  [
    /CERT|SSL|TLS|SEC_ERROR|INSECURE_RESPONSE|HTTPS handshake/i,
    'failed the TLS handshake',
    "Check the certificate's name, dates and chain, and that the port uses TLS.",
  ],
  [
    /PROXY_CONN|TUNNEL|Gateway Connection/i,
    "was blocked by, or could not be reached through, the proxy of the client's network",
    "Ask the network's administrators to allow this host in the company proxy, and check the client's proxy settings and credentials.",
  ],
  [/TIMED?_? ?OUT/i, 'did not answer in time', 'Check the load on the service, and any firewall that drops packets.'],
  [
    /(?<!Client )DISCONNECTED|NETWORK_CHANGED|OFFLINE|UNREACH/i,
    "could not be reached from the client's network",
    'The client was offline or changed networks. Retry when it is online again.',
  ],
  [
    /LENGTH_MISMATCH|INCOMPLETE|PARTIAL|DECODING/i,
    'sent a broken or incomplete body',
    'Look for a crash in mid-response, or a proxy that changes the body and not its headers.',
  ],
  [
    /RESET|CLOSED|EMPTY_RESPONSE|hang up|PROTOCOL_ERROR|REFUSED_STREAM|CONNECTION_ABORTED|server did not return/i,
    'dropped the connection',
    "Look for a crash or restart at that moment, and for a proxy's timeout.",
  ],
];

export const networkFailure: Rule = {
  name: 'network-failure',
  summary: 'A request got no response, or only part of one',
  specificity: 'kind',
  skipsSuccesses: true,
  complaints: 'reached connect offline',
  watch:
    ({ history, report }) =>
    (entry) => {
      const { error } = entry.source;
      // Old versions of Firefox record status 0 together with the headers of a response that did arrive.
      if (!entry.traits.failed || entry.status >= 400 || (error === null && entry.received.size > 0)) return;
      const known = CAUSES.find(([pattern]) =>
        pattern.test(
          entry.traits.scheme === 'file' ? 'FILE_NOT_FOUND' : `${error ?? ''} ${entry.connection?.detail ?? ''}`.trim(),
        ),
      );
      const waited = `had not answered when the client gave up after ${formatDuration(entry.end - entry.start)}`;
      const [
        ,
        what = isCancelled(entry) ? waited : 'gave no complete response',
        fix = "Look for this request in the server's log, and for the reason in the browser's console.",
      ] = known ?? [];
      const redirect = history.hopsTo(entry).findLast(({ origin }) => origin !== entry.origin);
      const isVague = known === CAUSES.at(-1);
      // If it was cancelled sooner than any usual timeout, the page may simply not have needed the response any more.
      const isBrief = isCancelled(entry) && entry.end - entry.start < TIMEOUT_MS;
      report(
        `${isDecoration(entry) ? entry.site : entry.host} ${known ? what : error?.slice(0, 60)}`,
        [entry.index],
        () => ({
          judge(subjects) {
            const isMild =
              error === null || known === CAUSES[0] || history.wereRetriedSuccessfully(subjects) || isBrief;
            return {
              severity: severityOf(entry, isMild),
              // After a redirect, the fault may as well be in the redirect's target as in the network.
              confidence: !known || isVague ? 'low' : redirect ? 'medium' : 'high',
              causes: [redirect?.index],
              isSymptom: !known || isVague,
              title: `${entry.host || 'A local file'} ${what}`,
              explanation: `Request ${entry.index} (${entry.name}) ${entry.status > 0 ? `got ${entry.status}, and then ` : ''}${error ? `failed with ${inlineCode(error)}` : 'got no response. The file does not say why; it may have been cancelled or blocked'}.${describeOthers(subjects)}`,
              fix: redirect
                ? `${fix} If request ${redirect.index} should not redirect there, correct that application's base URL.`
                : fix,
            };
          },
        }),
      );
    },
};
