import type { AnyRule } from './rule.ts';
import { alteredInTransit } from './rules/altered-in-transit.ts';
import { backendsDiffer } from './rules/backends-differ.ts';
import { brokenResponse } from './rules/broken-response.ts';
import { cacheKey } from './rules/cache-key.ts';
import { certificateRejected } from './rules/certificate-rejected.ts';
import { connectionQueueing } from './rules/connection-queueing.ts';
import { connectionStalled } from './rules/connection-stalled.ts';
import { cookieBlocked } from './rules/cookie-blocked.ts';
import { cookieDuplicate } from './rules/cookie-duplicate.ts';
import { cookieNotSent } from './rules/cookie-not-sent.ts';
import { cookieRejected } from './rules/cookie-rejected.ts';
import { corsBlocked } from './rules/cors-blocked.ts';
import { credentialsMissing } from './rules/credentials-missing.ts';
import { credentialsOverHttp } from './rules/credentials-over-http.ts';
import { cspBlocked } from './rules/csp-blocked.ts';
import { csrfMismatch } from './rules/csrf-mismatch.ts';
import { dependencyDown } from './rules/dependency-down.ts';
import { duplicateRequests } from './rules/duplicate-requests.ts';
import { errorInSuccess } from './rules/error-in-success.ts';
import { firewallBlocked } from './rules/firewall-blocked.ts';
import { frameBlocked } from './rules/frame-blocked.ts';
import { harmless } from './rules/harmless.ts';
import { hostRefused } from './rules/host-refused.ts';
import { idleTimeout } from './rules/idle-timeout.ts';
import { invalidField } from './rules/invalid-field.ts';
import { largeResponse } from './rules/large-response.ts';
import { latencyOutlier } from './rules/latency-outlier.ts';
import { lostPathPrefix } from './rules/lost-path-prefix.ts';
import { malformedRequest } from './rules/malformed-request.ts';
import { malformedUrl } from './rules/malformed-url.ts';
import { missingChunk } from './rules/missing-chunk.ts';
import { mixedContent } from './rules/mixed-content.ts';
import { nPlusOne } from './rules/n-plus-one.ts';
import { networkFailure } from './rules/network-failure.ts';
import { networkFilter } from './rules/network-filter.ts';
import { oauthError } from './rules/oauth-error.ts';
import { oneBadBackend } from './rules/one-bad-backend.ts';
import { pathNotServed } from './rules/path-not-served.ts';
import { permissionDenied } from './rules/permission-denied.ts';
import { postBecameGet } from './rules/post-became-get.ts';
import { proxyRefused } from './rules/proxy-refused.ts';
import { proxyTimeout } from './rules/proxy-timeout.ts';
import { proxyTunnel } from './rules/proxy-tunnel.ts';
import { rateLimited } from './rules/rate-limited.ts';
import { redirectChain } from './rules/redirect-chain.ts';
import { redirectLoop } from './rules/redirect-loop.ts';
import { repeatedError } from './rules/repeated-error.ts';
import { requestFailed } from './rules/request-failed.ts';
import { requestPending } from './rules/request-pending.ts';
import { requestTooLarge } from './rules/request-too-large.ts';
import { responsesOutOfOrder } from './rules/responses-out-of-order.ts';
import { retryStorm } from './rules/retry-storm.ts';
import { samlError } from './rules/saml-error.ts';
import { secretInUrl } from './rules/secret-in-url.ts';
import { secretToThirdParty } from './rules/secret-to-third-party.ts';
import { sequentialChain } from './rules/sequential-chain.ts';
import { serverException } from './rules/server-exception.ts';
import { sessionLost } from './rules/session-lost.ts';
import { sessionReplaced } from './rules/session-replaced.ts';
import { sharedCacheLeak } from './rules/shared-cache-leak.ts';
import { signInFailed } from './rules/sign-in-failed.ts';
import { signInRedirectBlocked } from './rules/sign-in-redirect-blocked.ts';
import { signedUrl } from './rules/signed-url.ts';
import { slowServer } from './rules/slow-server.ts';
import { staleCache } from './rules/stale-cache.ts';
import { stalePage } from './rules/stale-page.ts';
import { staleToken } from './rules/stale-token.ts';
import { strayOutput } from './rules/stray-output.ts';
import { streamBuffered } from './rules/stream-buffered.ts';
import { streamStopped } from './rules/stream-stopped.ts';
import { testFailed } from './rules/test-failed.ts';
import { testRoute } from './rules/test-route.ts';
import { tokenExpired } from './rules/token-expired.ts';
import { uncachedStatic } from './rules/uncached-static.ts';
import { uncaughtError } from './rules/uncaught-error.ts';
import { uncompressed } from './rules/uncompressed.ts';
import { upstreamDown } from './rules/upstream-down.ts';
import { websocketFailure } from './rules/websocket-failure.ts';
import { wrongAuthScheme } from './rules/wrong-auth-scheme.ts';
import { wrongContentType } from './rules/wrong-content-type.ts';
import { wrongPage } from './rules/wrong-page.ts';
import { wrongPublicAddress } from './rules/wrong-public-address.ts';

/** Increase this whenever a rule changes what it finds or says, so that stored findings are recomputed. */
export const RULES_VERSION = 7;

/** All rules, in alphabetical order. Each says for itself how specific it is, and which rules it overrides. */
export const RULES: readonly AnyRule[] = [
  alteredInTransit,
  backendsDiffer,
  brokenResponse,
  cacheKey,
  certificateRejected,
  connectionQueueing,
  connectionStalled,
  cookieBlocked,
  cookieDuplicate,
  cookieNotSent,
  cookieRejected,
  corsBlocked,
  credentialsMissing,
  credentialsOverHttp,
  cspBlocked,
  csrfMismatch,
  dependencyDown,
  duplicateRequests,
  errorInSuccess,
  firewallBlocked,
  frameBlocked,
  harmless,
  hostRefused,
  idleTimeout,
  invalidField,
  largeResponse,
  latencyOutlier,
  lostPathPrefix,
  malformedRequest,
  malformedUrl,
  missingChunk,
  mixedContent,
  nPlusOne,
  networkFailure,
  networkFilter,
  oauthError,
  oneBadBackend,
  pathNotServed,
  permissionDenied,
  postBecameGet,
  proxyRefused,
  proxyTimeout,
  proxyTunnel,
  rateLimited,
  redirectChain,
  redirectLoop,
  repeatedError,
  requestFailed,
  requestPending,
  requestTooLarge,
  responsesOutOfOrder,
  retryStorm,
  samlError,
  secretInUrl,
  secretToThirdParty,
  sequentialChain,
  serverException,
  sessionLost,
  sessionReplaced,
  sharedCacheLeak,
  signInFailed,
  signInRedirectBlocked,
  signedUrl,
  slowServer,
  staleCache,
  stalePage,
  staleToken,
  strayOutput,
  streamBuffered,
  streamStopped,
  testFailed,
  testRoute,
  tokenExpired,
  uncachedStatic,
  uncaughtError,
  uncompressed,
  upstreamDown,
  websocketFailure,
  wrongAuthScheme,
  wrongContentType,
  wrongPage,
  wrongPublicAddress,
];
