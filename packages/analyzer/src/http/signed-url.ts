// Reads a URL that carries its own signature, as object stores and CDNs issue them.
import { parametersOf } from './address.ts';

const SIGNATURE = /[?&](?:x-(?:amz|goog|oss)-signature|signature|sig|hmac|md5|hash|st)=/i;

export interface SignedUrl {
  /** When the URL was signed and when it expires, in milliseconds since 1970, if it says so. */
  readonly signedAt?: number;
  readonly expiresAt?: number;
  /** The headers that the signature covers. */
  readonly headers: readonly string[];
}

export function signedUrlOf(url: string): SignedUrl | undefined {
  if (!SIGNATURE.test(url)) return undefined;
  const values = new Map(
    [...parametersOf(url)].map(([name, value]) => [name.toLowerCase().replace(/^x-(?:amz|goog|oss)-/, ''), value]),
  );
  const stamp = values.get('date')?.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z$/, '$1-$2-$3T$4:$5:$6Z');
  const signedAt = Date.parse(stamp ?? '') || undefined;
  const expiry = ['expires', 'se', 'exp', 'expiry', 'e'].map((name) => values.get(name)).find(Boolean) ?? '';
  // A small number is a lifetime, and a large one is a point in time. Both are in seconds.
  const expiresAt = /^\d{10}$/.test(expiry)
    ? Number(expiry) * 1000
    : /^\d{1,9}$/.test(expiry)
      ? signedAt && signedAt + Number(expiry) * 1000
      : Date.parse(expiry) || undefined;
  // Names such as `hash` have other uses, so they count only together with an expiry.
  if (expiresAt === undefined && !values.has('signature')) return undefined;
  return { signedAt, expiresAt, headers: values.get('signedheaders')?.split(';') ?? [] };
}
