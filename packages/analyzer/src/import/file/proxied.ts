// Writes what a proxy recorded as the parts of a HAR entry.
import { isUtf8 } from '#platform';
import type { JsonObject } from '../../base/json.ts';
import { LEFT_OUT, type Limits } from '../../base/limits.ts';
import type { Header } from '../../http/entry.ts';

/** A request or a response. Its body is still compressed, and is undefined if the proxy did not keep it. */
export interface ProxiedSide {
  readonly httpVersion: string;
  /** Trailers come after the headers, because a HAR has no other place for them. */
  readonly headers: readonly Header[];
  readonly body: Buffer | 'too large' | undefined;
}

export const MESSAGES_LOST = 'Some messages of a WebSocket are damaged or over the size limit, and were left out';
export const OPCODES = { continuation: 0, text: 1, binary: 2, close: 8 } as const;

function contentOf(body: ProxiedSide['body'], { bodyBytes }: Limits): JsonObject {
  if (body === undefined) return {};
  if (body === 'too large') return { text: LEFT_OUT };
  if (body.length === 0) return { size: 0 };
  if (Math.ceil(body.length / 3) * 4 <= bodyBytes) return { text: body.toString('base64'), encoding: 'base64' };
  // The HAR reader applies the limit to the written text, which base64 makes a third longer.
  return { text: isUtf8(body) && !body.includes(0) ? body.toString() : LEFT_OUT };
}

function sideOf({ httpVersion, headers, body }: ProxiedSide): JsonObject {
  const bodySize = typeof body === 'object' ? body.length : -1;
  return { httpVersion, headers: headers.map(({ name, value }) => ({ name, value })), bodySize };
}

export function harRequest(method: string, url: string, side: ProxiedSide, limits: Limits): JsonObject {
  return { method, url, ...sideOf(side), postData: side.body?.length ? contentOf(side.body, limits) : undefined };
}

export function harResponse(status: number, statusText: string, side: ProxiedSide, limits: Limits): JsonObject {
  return { status, statusText, ...sideOf(side), content: contentOf(side.body, limits) };
}

/** A request with no response either failed, or was still open when the file was saved. Status -1 means the second. */
export function noResponse(error: string | undefined): JsonObject {
  return { status: error ? 0 : -1 };
}

/** Returns the milliseconds between two times, or -1, which means "unknown" in a HAR. */
export function between(start: number | undefined, end: number | undefined): number {
  return start === undefined || end === undefined || end < start ? -1 : Math.round((end - start) * 1000) / 1000;
}

export interface SocketMessage {
  readonly isSent: boolean;
  readonly opcode: number;
  /** The time in seconds or milliseconds since 1970. */
  readonly time: number | undefined;
  readonly payload: Buffer | 'too large';
}

function dataOf({ opcode, payload }: SocketMessage): JsonObject {
  if (payload === 'too large') return { data: LEFT_OUT };
  if (opcode === OPCODES.text) return { data: payload.toString() };
  // A close frame has a status code in two bytes, and then a reason.
  if (opcode === OPCODES.close && payload.length >= 2)
    return { data: `${payload.readUInt16BE()} ${payload.toString('utf8', 2)}`.trim() };
  return { data: payload.toString('base64'), _encoding: 'base64' };
}

/** Keeps as many messages as fit into half of the size limit of an entry, so that the entry itself is never lost. */
export function harMessages(messages: Iterable<SocketMessage>, limits: Limits, onLoss: () => void): JsonObject[] {
  const kept: JsonObject[] = [];
  let room = limits.entryBytes / 2;
  for (const message of messages) {
    const { isSent, opcode, time } = message;
    const written = { type: isSent ? 'send' : 'receive', opcode, time, ...dataOf(message) };
    room -= JSON.stringify(written).length;
    if (room < 0) {
      onLoss();
      break;
    }
    kept.push(written);
  }
  return kept;
}

/** Collects what a conversion has to tell the user. */
export class Notes {
  readonly warnings: Set<string> = new Set();
  partial = false;

  warn(message: string): void {
    this.warnings.add(message);
  }

  /** Adds a warning that makes the capture count as partial. */
  warnOfLoss(message: string): void {
    this.partial = true;
    this.warn(message);
  }
}
