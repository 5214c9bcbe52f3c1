// Handles the metadata that an OAuth client gives, either when it registers or in a metadata document at its own URL.

import { isRecord } from '../../operation/arguments.ts';

export const GRANT_TYPES = ['authorization_code', 'refresh_token'];
export const AUTH_METHODS = ['none', 'client_secret_basic', 'client_secret_post', 'private_key_jwt'] as const;
export const METADATA_BYTES = 16 * 1024;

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
