import type { Rule } from './rule.ts';
import { connectionQueueing } from './rules/connection-queueing.ts';
import { cookieBlocked } from './rules/cookie-blocked.ts';
import { cookieNotSent } from './rules/cookie-not-sent.ts';
import { cookieRejected } from './rules/cookie-rejected.ts';
import { corsBlocked } from './rules/cors-blocked.ts';
import { credentialsMissing } from './rules/credentials-missing.ts';
import { credentialsOverHttp } from './rules/credentials-over-http.ts';
import { csrfMismatch } from './rules/csrf-mismatch.ts';
import { duplicateRequests } from './rules/duplicate-requests.ts';
import { errorInSuccess } from './rules/error-in-success.ts';
import { harmless } from './rules/harmless.ts';
import { largeResponse } from './rules/large-response.ts';
import { latencyOutlier } from './rules/latency-outlier.ts';
import { mixedContent } from './rules/mixed-content.ts';
import { nPlusOne } from './rules/n-plus-one.ts';
import { networkFailure } from './rules/network-failure.ts';
import { oauthError } from './rules/oauth-error.ts';
import { rateLimited } from './rules/rate-limited.ts';
import { redirectChain } from './rules/redirect-chain.ts';
import { redirectLoop } from './rules/redirect-loop.ts';
import { repeatedError } from './rules/repeated-error.ts';
import { requestFailed } from './rules/request-failed.ts';
import { retryStorm } from './rules/retry-storm.ts';
import { samlError } from './rules/saml-error.ts';
import { secretInUrl } from './rules/secret-in-url.ts';
import { secretToThirdParty } from './rules/secret-to-third-party.ts';
import { sequentialChain } from './rules/sequential-chain.ts';
import { slowServer } from './rules/slow-server.ts';
import { staleToken } from './rules/stale-token.ts';
import { tokenExpired } from './rules/token-expired.ts';
import { uncachedStatic } from './rules/uncached-static.ts';
import { uncompressed } from './rules/uncompressed.ts';
import { websocketFailure } from './rules/websocket-failure.ts';
import { wrongContentType } from './rules/wrong-content-type.ts';

/** Increase this whenever a rule changes what it finds or says, so that stored findings are recomputed. */
export const RULES_VERSION = 4;

/** All rules, the most specific first. Once a rule explains an entry, later rules cannot claim it. */
export const RULES: readonly Rule[] = [
  // A reason that the browser gave takes priority over what other rules infer, such as that a 401 was only a sign-in
  // check.
  cookieBlocked,
  harmless,
  samlError,
  oauthError,
  csrfMismatch,
  staleToken,
  tokenExpired,
  cookieRejected,
  cookieNotSent,
  credentialsMissing,
  mixedContent,
  redirectLoop,
  corsBlocked,
  wrongContentType,
  rateLimited,
  websocketFailure,
  retryStorm,
  networkFailure,
  errorInSuccess,
  repeatedError,
  requestFailed,
  latencyOutlier,
  duplicateRequests,
  nPlusOne,
  connectionQueueing,
  slowServer,
  sequentialChain,
  redirectChain,
  uncompressed,
  largeResponse,
  uncachedStatic,
  secretToThirdParty,
  secretInUrl,
  credentialsOverHttp,
];
