import { textOf } from '../base/json.ts';
import type { Entry } from './entry.ts';

const VERSIONS: readonly [RegExp, string][] = [
  [/^(?:http\/)?1\.0$/i, 'HTTP/1.0'],
  [/^(?:http\/)?1\.1$/i, 'HTTP/1.1'],
  [/^(?:h3|http\/3|3$)|quic/i, 'HTTP/3'],
  [/^(?:h2|http\/2|2$|2\.0$)/i, 'HTTP/2'],
];

/**
 * Returns the HTTP version in a standard spelling, or null if there was no response. The entry itself keeps the
 * exporter's spelling.
 */
export function protocolOf({ status, request, response, extras }: Entry): string | null {
  if (status === 0) return null;
  const spellings = [textOf(extras?._protocol), response.httpVersion, request.httpVersion];
  return spellings.map((spelling) => VERSIONS.find(([pattern]) => pattern.test(spelling))?.[1]).find(Boolean) ?? null;
}
