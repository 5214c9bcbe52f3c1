// Traits are the derived properties of an entry that lists and filters use. They are computed once, after redaction.

import { objectOf, textOf } from '../base/json.ts';
import { type Address, addressOf } from './address.ts';
import { isMarkedAsCached } from './cache.ts';
import { BROWSERS_OWN_TYPE } from './connection-report.ts';
import type { Entry } from './entry.ts';
import { grpcError } from './grpc-status.ts';
import { essenceOf, isEventStream } from './mime.ts';

export interface Traits extends Address {
  readonly resourceType: string;
  readonly priority: string | null;
  readonly failed: boolean;
  readonly fromCache: boolean;
  readonly thirdParty: boolean;
  readonly websocket: boolean;
}

/** A redacted entry together with its traits. Entries are stored and searched in this form. */
export interface EntryWithTraits {
  readonly entry: Entry;
  readonly traits: Traits;
}

const TYPES_BY_MIME: readonly [RegExp, string][] = [
  [/html/, 'document'],
  [/css/, 'stylesheet'],
  [/script/, 'script'],
  [/^image\//, 'image'],
  [/font|woff/, 'font'],
  [/^(?:audio|video)\//, 'media'],
  [/manifest/, 'manifest'],
  [/wasm/, 'wasm'],
  [/json|xml|proto|grpc|msgpack|cbor/, 'fetch'],
];

function guessType({ response }: Entry): string {
  if (isEventStream(response.mimeType)) return 'eventsource';
  const essence = essenceOf(response.mimeType);
  return TYPES_BY_MIME.find(([pattern]) => pattern.test(essence))?.[1] ?? 'other';
}

/** Returns whether an entry failed only by its gRPC status, while its HTTP exchange succeeded. */
export function failedOnlyInGrpc({ status, error }: Pick<Entry, 'status' | 'error'>, failed: boolean): boolean {
  return failed && error === null && status > 0 && status < 400;
}

export function traitsOf(entry: Entry, thirdParty: boolean): Traits {
  const extras = objectOf(entry.extras);
  const { scheme, host, path } = addressOf(entry.url);
  const stated = textOf(extras._resourceType).toLowerCase();
  const websocket = stated === 'websocket' || entry.status === 101 || scheme === 'ws' || scheme === 'wss';
  const expectsResponse = !entry.pending && scheme !== 'data' && scheme !== 'blob';
  const hasFailed = entry.status >= 400 || entry.error !== null || (entry.status === 0 && expectsResponse);
  return {
    scheme,
    host,
    path,
    resourceType: stated || (websocket ? 'websocket' : guessType(entry)),
    priority: textOf(extras._priority) || null,
    // A browser's own requests, such as its update checks, fail on many networks and concern no application.
    failed: (hasFailed || grpcError(entry.response) !== undefined) && stated !== BROWSERS_OWN_TYPE,
    fromCache: isMarkedAsCached(extras),
    thirdParty,
    websocket,
  };
}
