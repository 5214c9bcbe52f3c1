// Splits secrets that consist of several joined values, because an application may show one of those values alone
// elsewhere.
import { isJwt } from '../facts.ts';
import { looksGenerated } from '../generated.ts';
import { isUuid, UNGUESSABLE_LENGTH } from '../values.ts';

const MAX_PARTS = 8;

function isSecretPart(part: string): boolean {
  return part.length >= UNGUESSABLE_LENGTH && looksGenerated(part);
}

/**
 * Returns the secret parts of a cookie, such as the session id in `s:ID.SIGNATURE`. A cookie that is redacted only for
 * its length often belongs to analytics and lists user and page ids, so its UUIDs and named parts are skipped.
 */
export function partsOfCookie(value: string, isNamed: boolean): string[] {
  if (!/[.:|]|--/.test(value) || /[&{]|=[^=.:|-]/.test(value) || isJwt(value)) return [];
  const parts = value.split(/[.:|]|--/, MAX_PARTS);
  return parts.filter((part) => isSecretPart(part) && (isNamed || !isUuid(part)));
}

/** Returns the secret half of `ID:SECRET` or `12|SECRET`. */
export function tailOfToken(value: string): string[] {
  const start = Math.max(value.lastIndexOf(':'), value.lastIndexOf('|')) + 1;
  const tail = value.slice(start);
  return start > 0 && !value.includes(' ') && isSecretPart(tail) && !isUuid(tail) ? [tail] : [];
}
