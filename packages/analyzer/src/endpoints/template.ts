// Turns a path into a template by replacing its ids, so that all requests to one API operation get the same name.

import { clip } from '../base/clip.ts';
import { graphqlOperations } from '../http/graphql.ts';
import { rpcMethodOf } from '../http/rpc-path.ts';

const ID = [
  /^\d+$/,
  /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
  /^(?=.*\d)[\da-f]{8,}$/i,
  // This matches ids such as cus_9s6XKzkNRiz8i3, SKU-10442 and blue-mug-1042. `oauth2` and `v1beta1` have too few
  // digits to match.
  /^(?=(?:\D*\d){3})[\w-]{6,}$/,
  // This matches long mixed-case ids, but not a name that contains a number, such as getUserProfileV2.
  /^(?![A-Za-z][a-z]{2,}(?:[A-Z][a-z]{2,}|V?\d\d?(?!\d))+$)(?=.*\d)(?=.*[A-Z])(?=.*[a-z])[\w-]{12,}$/,
  /^REDACTED_|@|%40/,
];
/**
 * Matches a file name with a bundler's hash. Rollup and esbuild append eight base64 characters. A capital or digit
 * distinguishes these from an eight-letter word.
 */
const BUNDLED =
  /^(.+?[.-])(?:(?=[\w-]{0,7}[A-Z\d])[\w-]{8}|[\da-f]{8,})((?:\.(?:chunk|min|module))?\.(?:m?js|css|wasm|woff2?|svg|png|jpg|webp|avif)(?:\.map)?)$/;
const RPC_METHOD = /"method"\s*:\s*"([\w./:-]{1,100})"/;

/** This many characters of a request body are enough to find the name of its operation. */
export const PAYLOAD_START = 8000;

export function isId(segment: string): boolean {
  return segment.length < 200 && /[\d@]/.test(segment) && ID.some((shape) => shape.test(segment));
}

function templateOfSegment(segment: string): string {
  if (!segment.includes('.')) return isId(segment) ? '{id}' : segment;
  const bundled = BUNDLED.exec(segment);
  if (bundled && !isId(bundled[1]?.slice(0, -1) ?? '')) return `${bundled[1]}{id}${bundled[2]}`;
  const [, stem = segment, extension = ''] = /^(.+)(\.[a-z]{2,5})$/.exec(segment) ?? [];
  if (isId(stem)) return `{id}${stem.includes('@') ? '' : extension}`;
  // Replace a bundler's hash, as in app.a136f811.js.
  return extension ? stem.replace(/(?<=[.-])(?=[a-f]*\d)[\da-f]{8,}(?=$|\.)/, '{id}') + extension : segment;
}

/**
 * Replaces the ids in a path. `/orders/1042/items` becomes `/orders/{id}/items`, and `/orders/1042.json` becomes
 * `/orders/{id}.json`.
 */
export function templateOf(path: string): string {
  const segments = clip(path, 400).split('/');
  // The service and the method of an RPC call are names, even if they have digits, as `ListS3Buckets` does.
  const named = segments.length - (rpcMethodOf(path) === undefined ? 0 : 2);
  return segments.map((segment, at) => (at < named ? templateOfSegment(segment) : segment)).join('/');
}

/**
 * Returns the GraphQL or JSON-RPC operation. These APIs use one path for everything, so the operation distinguishes
 * their endpoints.
 */
export function operationOf(url: string, mimeType: string | null, body: string): string | undefined {
  if (body === '' && !/[?&](?:query|operationName)=/.test(url)) return undefined;
  return body.includes('"jsonrpc"') ? RPC_METHOD.exec(body)?.[1] : graphqlOperations(url, mimeType, body)[0];
}
