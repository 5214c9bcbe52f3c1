// Turns one session of a Fiddler archive into a HAR entry.
import type { JsonObject } from '../../base/json.ts';
import type { Limits } from '../../base/limits.ts';
import { headerValue, isBodiless } from '../../http/entry.ts';
import { harRequest, harResponse, type Notes, noResponse, type ProxiedSide } from '../file/proxied.ts';
import { failureIn } from './failure.ts';
import { BITS, type Metadata, timesOf } from './metadata.ts';
import { bodyOf, type Head, parseHead } from './wire.ts';

const REQUEST_LINE = /^([\w-]+) (\S.*?)(?: (HTTP\/[\d.]+))?$/i;
const STATUS_LINE = /^(HTTP\/[\d.]+) +(\d{1,3})\b *(.*)/i;
const MAX_INTERIM_RESPONSES = 10;

/** As much of a request's or a response's file as was read. */
export interface Saved {
  readonly bytes: Buffer;
  readonly state: 'whole' | 'too large' | 'damaged';
}

export interface Session {
  readonly request: Saved | undefined;
  readonly response: Saved | undefined;
  readonly metadata: Metadata;
}

type Side = ProxiedSide & { readonly isCut: boolean };

function sideOf(head: Head, httpVersion: string, state: Saved['state'], isDropped: boolean): Side {
  const { headers } = head;
  if (state !== 'whole') return { httpVersion, headers, body: state === 'damaged' ? undefined : state, isCut: false };
  if (isDropped) return { httpVersion, headers, body: undefined, isCut: false };
  const { bytes, trailers, isCut } = bodyOf(head);
  return { httpVersion, headers: [...headers, ...trailers], body: isCut && !bytes.length ? undefined : bytes, isCut };
}

function urlOf(method: string, target: string, { headers }: Head, { bits, flags }: Metadata): string {
  if (/^[a-z]+:\/\//i.test(target)) return target;
  if (method === 'CONNECT' && !target.startsWith('/')) return `https://${target}/`;
  const version = flags.get('https-client-version');
  const isSecure = bits & BITS.https || (version && version !== 'None');
  return `${isSecure ? 'https' : 'http'}://${headerValue(headers, 'host') ?? ''}${target === '*' ? '' : target}`;
}

/** Finds the response after any interim ones, such as 100 Continue. Fiddler saves status 0 if there was none. */
function finalResponse(bytes: Buffer): (Head & { version: string; status: number; reason: string }) | undefined {
  let head = parseHead(bytes);
  for (let interim = 0; head; interim += 1) {
    const [, version = '', code = '0', reason = ''] = STATUS_LINE.exec(head.startLine) ?? [];
    const isInterim = /^10[023]$/.test(code) && interim < MAX_INTERIM_RESPONSES;
    const next = isInterim ? parseHead(head.rest) : undefined;
    if (!next) return { ...head, version, status: Number(code), reason };
    head = next;
  }
  return undefined;
}

/** Returns undefined for a tunnel that worked. Its requests are sessions of their own. */
function responseOf(session: Session, method: string, limits: Limits, notes: Notes): JsonObject | undefined {
  const { response: saved, metadata } = session;
  const aborted = metadata.flags.has('x-aborted-when') ? 'aborted' : undefined;
  const head = saved && finalResponse(saved.bytes);
  if (saved?.bytes.length && !head?.version) notes.warnOfLoss('A response that is not readable HTTP was left out');
  if (!saved || !head?.status) return { ...noResponse(aborted), _error: aborted };
  const { status, reason, version } = head;
  const isTunnel = method === 'CONNECT';
  const failure = failureIn(status, reason, head.rest, isTunnel);
  // With Fiddler's status, the diagnosis would blame a server that never answered.
  if (failure) return { ...noResponse(failure), _error: failure, _proxyStatus: status };
  if (isTunnel && status >= 200 && status < 300) {
    if (metadata.bits & BITS.blindTunnel)
      notes.warn('Fiddler did not decrypt some HTTPS connections, so their requests are missing');
    return undefined;
  }
  const isDropped = (metadata.bits & BITS.responseBodyDropped) !== 0 || metadata.flags.has('log-drop-response-body');
  const side = sideOf(head, version, saved.state, isDropped);
  // Fiddler also marks a session as aborted if the client closed the connection after the whole response.
  const isIncomplete = side.isCut && !isBodiless(method, status);
  return { ...harResponse(status, reason, side, limits), _error: isIncomplete ? aborted : undefined };
}

/** Returns undefined if the session is left out. */
export function entryOf(session: Session, limits: Limits, notes: Notes): JsonObject | undefined {
  const { request: saved, metadata } = session;
  const head = saved && parseHead(saved.bytes);
  const [, method, target = '', version = ''] = REQUEST_LINE.exec(head?.startLine ?? '') ?? [];
  if (!saved || !head || !method) {
    notes.warnOfLoss('A session whose request is missing or is not readable HTTP was skipped');
    return undefined;
  }
  const response = responseOf(session, method, limits, notes);
  if (!response) return undefined;
  const isDropped = (metadata.bits & BITS.requestBodyDropped) !== 0;
  // Fiddler puts a description of the TLS handshake, with its session id and ticket, into a tunnel's body.
  const side = sideOf(
    method === 'CONNECT' ? { ...head, rest: Buffer.alloc(0) } : head,
    version,
    saved.state,
    isDropped,
  );
  return {
    ...timesOf(metadata),
    request: harRequest(method, urlOf(method, target, head, metadata), side, limits),
    response,
    serverIPAddress: metadata.flags.get('x-hostip'),
    comment: metadata.flags.get('ui-comments') || undefined,
    _harken: side.body === undefined ? { requestBody: 'not captured' } : undefined,
  };
}
