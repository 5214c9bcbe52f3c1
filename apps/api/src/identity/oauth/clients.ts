// Handles the metadata that an OAuth client gives, either when it registers or in a metadata document at its own URL.

import { isRecord } from '../../operation/arguments.ts';
import { EgressGuard, egressLimits } from '../../platform/egress/guard.ts';
import { guardedRequest } from '../../platform/egress/request.ts';
import type { Services } from '../../platform/services.ts';
import { VERSION } from '../../platform/version.ts';

export const GRANT_TYPES = ['authorization_code', 'refresh_token'];
export const AUTH_METHODS = ['none', 'client_secret_basic', 'client_secret_post', 'private_key_jwt'] as const;
export const METADATA_BYTES = 16 * 1024;

const FETCH_MS = 5000;
const KEPT = new Set([
  'client_id',
  'client_name',
  'client_secret',
  'redirect_uris',
  'token_endpoint_auth_method',
  'jwks',
  'jwks_uri',
]);

/**
 * Keeps only the metadata fields that Harken uses. Real clients list grants and scopes of other servers, and some call
 * themselves `web` although they redirect to an app. The provider would refuse such clients if it saw those fields.
 */
export function cleanMetadata(json: string): string {
  let given: unknown;
  try {
    given = JSON.parse(json);
  } catch {
    return json;
  }
  if (!isRecord(given)) return json;
  const kept = Object.fromEntries(
    Object.entries(given).filter(([name, value]) => KEPT.has(name) && value !== null && value !== ''),
  );
  const { grant_types: grants } = given;
  const known = Array.isArray(grants) ? GRANT_TYPES.filter((grant) => grants.includes(grant)) : undefined;
  return JSON.stringify({ ...kept, grant_types: known });
}

/**
 * Returns the reason to refuse a redirect URI, if there is one. These are cases that the provider would accept as a
 * native app's URI.
 */
export function redirectFault(uri: string): string | undefined {
  const url = URL.parse(uri);
  if (url?.username || url?.password) return 'must not hold a user name, which could be mistaken for the host';
  return /^(ftp|wss?):$/.test(url?.protocol ?? '')
    ? "must use HTTPS, HTTP on loopback, or an app's own scheme"
    : undefined;
}

/** Fetches a client's metadata document, or the signing keys that such a document refers to. */
export function fetchFromClient(services: Services, url: URL): Promise<Response> {
  const headers = { accept: 'application/json', 'user-agent': `Harken/${VERSION}` };
  const outgoing = { method: 'GET', headers, signal: AbortSignal.timeout(FETCH_MS) };
  return guardedRequest(new EgressGuard(egressLimits(services)), url, outgoing, async (answer) => {
    if (answer.statusCode !== 200) throw new Error(`It answered ${answer.statusCode}.`);
    let body = Buffer.alloc(0);
    for await (const chunk of answer as AsyncIterable<Buffer>) {
      body = Buffer.concat([body, chunk]);
      if (body.length > METADATA_BYTES) throw new Error(`It is over ${METADATA_BYTES} bytes.`);
    }
    const text = new TextDecoder().decode(body);
    const isDocument = text.includes('"client_id"');
    return new Response(isDocument ? cleanMetadata(text) : text, {
      headers: { 'cache-control': answer.headers['cache-control'] ?? '' },
    });
  });
}
