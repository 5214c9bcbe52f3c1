// Decides which traffic a recording keeps. A pattern is a host, optionally followed by a path. `*` matches any
// characters.
import { essenceOf } from '../../http/mime.ts';
import type { RecordingOptions } from './protocol.ts';

type Patterns = Pick<RecordingOptions, 'include' | 'exclude'>;

/** Matches patterns such as `*.png` and `*tracking*`, which name no host and apply to the whole URL. */
const ANYWHERE = /^[^/]*(?:[^:]\*|\.(?:png|jpe?g|gif|webp|avif|svg|ico|css|m?js|map|json|html|woff2?|ttf|mp4))$/;

/**
 * Matches a glob without backtracking. Taking the first occurrence of each piece is correct, because `*` is the only
 * wildcard.
 */
export function fitsGlob(pattern: string, text: string): boolean {
  const [first = '', ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const piece of pieces) {
    const found = at < 0 ? -1 : text.indexOf(piece, at);
    at = found < 0 ? -1 : found + piece.length;
  }
  return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}

function partsOf(written: string): { host: string; path: string } | { anywhere: string } {
  const pattern = written.toLowerCase().replace(/^[a-z*]+:\/\//, '');
  if (ANYWHERE.test(pattern)) return { anywhere: pattern };
  const [, host = '', path = ''] = /^([^/]*)(.*)$/s.exec(pattern) ?? [];
  return { host: host || '*', path: path.length > 1 ? path : '/*' };
}

function fitsHost(pattern: string, authority: string): boolean {
  return [authority, authority.replace(/:\d+$/, '')].some((name) => fitsGlob(pattern, name.toLowerCase()));
}

/**
 * Returns whether any request to this host may be recorded. A proxy checks only the host. Paths and queries are matched
 * after redaction, because a pattern could otherwise reveal a secret through which requests it lets in.
 */
export function mayRecordHost({ include, exclude }: Patterns, authority: string): boolean {
  const isLeftOut = exclude
    .map(partsOf)
    .some((parts) => 'host' in parts && parts.path === '/*' && fitsHost(parts.host, authority));
  return (
    !isLeftOut &&
    (include.length === 0 ||
      include.map(partsOf).some((parts) => 'anywhere' in parts || fitsHost(parts.host, authority)))
  );
}

export function recordsUrl({ include, exclude }: Patterns, url: string): boolean {
  const [, authority = '', rest = ''] = /^[^/]*\/\/([^/?]*)(.*)$/s.exec(url.toLowerCase()) ?? [];
  const paths = [rest || '/', rest.replace(/\?.*/s, '')];
  const fits = (pattern: string): boolean => {
    const parts = partsOf(pattern);
    return 'anywhere' in parts
      ? paths.some((path) => fitsGlob(parts.anywhere, authority + path))
      : fitsHost(parts.host, authority) && paths.some((path) => fitsGlob(parts.path, path));
  };
  return !exclude.some(fits) && (include.length === 0 || include.some(fits));
}

export function keepsBody(
  options: RecordingOptions,
  side: 'request' | 'response',
  contentType: string | undefined,
): boolean {
  const { contentTypes } = options;
  const type = essenceOf(contentType ?? null);
  return (
    options[`${side}Bodies`] &&
    (contentTypes.length === 0 || contentTypes.some((wanted) => fitsGlob(`*${wanted.toLowerCase()}*`, type)))
  );
}
