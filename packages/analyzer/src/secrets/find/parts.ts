// A secret is often several values joined, and an application shows one of them by itself elsewhere.
import { isJwt } from '../facts.ts';
import { looksGenerated } from '../generated.ts';
import { isUuid, LONG } from '../values.ts';

const MAX_PARTS = 8;

function isSecretPart(part: string): boolean {
  return part.length >= LONG && looksGenerated(part);
}

/**
 * Such as the session id in `s:ID.SIGNATURE`. A cookie that is secret only by its length often belongs to an analytics
 * script and lists the ids of users and pages, so its UUIDs and its named parts are left out.
 */
export function partsOfCookie(value: string, isNamed: boolean): string[] {
  if (!/[.:|]|--/.test(value) || /[&{]|=[^=.:|-]/.test(value) || isJwt(value)) return [];
  const parts = value.split(/[.:|]|--/, MAX_PARTS);
  return parts.filter((part) => isSecretPart(part) && (isNamed || !isUuid(part)));
}

/** The secret half of `ID:SECRET` or `12|SECRET`. */
export function tailOfToken(value: string): string[] {
  const start = Math.max(value.lastIndexOf(':'), value.lastIndexOf('|')) + 1;
  const tail = value.slice(start);
  return start > 0 && !value.includes(' ') && isSecretPart(tail) && !isUuid(tail) ? [tail] : [];
}
