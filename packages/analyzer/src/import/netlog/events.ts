// Reads a NetLog's events. Their types and errors are numbers that differ between versions, and the file's own
// `constants` names them.
import { type Json, type JsonObject, numberOf, objectOf, textOf } from '../../base/json.ts';
import type { Header } from '../../http/entry.ts';

export interface NetEvent {
  readonly name: string;
  readonly phase: 'begin' | 'end' | undefined;
  /** The id of the request, job, socket or session that logged the event. */
  readonly source: number;
  readonly isOfRequest: boolean;
  /** The time in milliseconds since 1970. */
  readonly time: number;
  readonly params: JsonObject;
  /** The error that the event reports, as in `net::ERR_TIMED_OUT`. */
  readonly error: string | undefined;
}

/** This "error" only says that an operation will finish later. */
const IO_PENDING = -1;
/** Chrome puts this before a text that it percent-encoded because the text was not ASCII. */
const ESCAPED = '%ESCAPED:\u200b ';
const MAX_REASON = 500;
const STATUS_LINE = /^(HTTP\/[\d.]+) +(\d{3}) *(.*)$/i;

function namesByNumber(numbers: Json | undefined): Map<Json | undefined, string> {
  return new Map(Object.entries(objectOf(numbers)).map(([name, number]) => [number, name]));
}

export class Constants {
  readonly client: JsonObject;
  /** True in the default mode, which strips cookies and credentials. */
  readonly isStripped: boolean;
  readonly #eventNames: Map<Json | undefined, string>;
  readonly #errorNames: Map<Json | undefined, string>;
  readonly #phases: JsonObject;
  readonly #requestType: Json | undefined;
  readonly #offset: number;

  constructor(written: JsonObject = {}) {
    this.client = objectOf(written.clientInfo);
    this.isStripped = /^(?:default|heavily)/i.test(textOf(written.logCaptureMode));
    this.#eventNames = namesByNumber(written.logEventTypes);
    this.#errorNames = namesByNumber(written.netError);
    this.#phases = objectOf(written.logEventPhase);
    this.#requestType = objectOf(written.logSourceType).URL_REQUEST;
    this.#offset = numberOf(written.timeTickOffset) ?? 0;
  }

  get namesEvents(): boolean {
    return this.#eventNames.size > 0;
  }

  /** Returns undefined if the event lacks a type, a source or a time. */
  eventOf(written: JsonObject): NetEvent | undefined {
    const { id, type } = objectOf(written.source);
    const [name, ticks, params] = [
      this.#eventNames.get(written.type),
      numberOf(written.time),
      objectOf(written.params),
    ];
    if (name === undefined || typeof id !== 'number' || ticks === null) return undefined;
    const { PHASE_BEGIN = 1, PHASE_END = 2 } = this.#phases;
    const code = numberOf(params.net_error) ?? 0;
    return {
      name,
      phase: written.phase === PHASE_BEGIN ? 'begin' : written.phase === PHASE_END ? 'end' : undefined,
      source: id,
      isOfRequest: type === this.#requestType,
      time: this.#offset + ticks,
      params,
      error: code < IO_PENDING ? `net::${this.#errorNames.get(code) ?? `ERR_${-code}`}` : undefined,
    };
  }
}

export function netTextOf(value: Json | undefined): string {
  const text = textOf(value);
  if (!text.startsWith(ESCAPED)) return text;
  const bytes = text.slice(ESCAPED.length).replace(/%([\da-f]{2})/gi, (_, hex: string) => {
    return String.fromCharCode(Number.parseInt(hex, 16));
  });
  return Buffer.from(bytes, 'latin1').toString();
}

/** Reads a message of the browser. A long one is cut between words, because half of a secret would not be recognised. */
export function reasonOf(value: Json | undefined): string | undefined {
  const text = netTextOf(value);
  return (
    (text.length > MAX_REASON ? `${text.slice(0, Math.max(text.lastIndexOf(' ', MAX_REASON), 0))}…` : text) || undefined
  );
}

/** Returns the id of the source that an event points to. */
export function dependencyOf({ params }: NetEvent): number | undefined {
  return numberOf(objectOf(params.source_dependency).id) ?? undefined;
}

/** Returns the bytes of an event. Only a log with raw bytes has them, and versions before 2019 wrote them in hex. */
export function bytesIn({ params: { bytes, hex_encoded_bytes: hex } }: NetEvent): Buffer | undefined {
  if (typeof bytes === 'string') return Buffer.from(bytes, 'base64');
  return typeof hex === 'string' ? Buffer.from(hex, 'hex') : undefined;
}

function linesOf(written: Json | undefined): string[] {
  return Array.isArray(written) ? written.map(netTextOf) : netTextOf(written).split('\r\n');
}

/** Reads headers, which are a list of lines or one text. The name of a pseudo-header begins with a colon. */
export function headersOf(written: Json | undefined): Header[] {
  return linesOf(written).flatMap((line) => {
    const colon = line.indexOf(':', 1);
    return colon < 0 || STATUS_LINE.test(line)
      ? []
      : [{ name: line.slice(0, colon), value: line.slice(colon + 1).trimStart() }];
  });
}

export interface ResponseHead {
  readonly httpVersion: string;
  readonly status: number;
  readonly statusText: string;
  readonly headers: readonly Header[];
}

export function responseHeadOf({ params: { headers } }: NetEvent): ResponseHead {
  const [, httpVersion = '', status = 0, statusText = ''] = STATUS_LINE.exec(linesOf(headers)[0] ?? '') ?? [];
  return { httpVersion, status: Number(status), statusText, headers: headersOf(headers) };
}
