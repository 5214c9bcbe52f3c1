// Parses a request or response as Fiddler saves it. That is HTTP/1 syntax, whichever version was used.
import { HTTPParser } from 'http-parser-js';
import { type Header, headerValues } from '../../http/entry.ts';

export const MAX_HEAD_BYTES: number = 2 ** 18;
const MAX_FIELDS = 5000;
const STOP_AFTER_HEAD = 2;
const NEWLINE = 0x0a;
/** The library refuses `HTTP/2` and unusual methods, so it is given this line in place of the real first line. */
const START_LINE = 'HTTP/1.1 200 OK\r\n';

// The default would clear the highest bit of each byte.
HTTPParser.encoding = 'utf8';
// `parseHead` applies the limit, by giving the library no more than that.
HTTPParser.maxHeaderSize = Number.POSITIVE_INFINITY;

/** Keeps the fields away from the library's checks, because a message that breaks the rules of HTTP is worth seeing. */
class LenientParser extends HTTPParser {
  readonly #fields: string[] = [];

  constructor() {
    super(HTTPParser.RESPONSE);
  }

  override parseHeader(line: string, checked: string[]): void {
    // The library needs quadratic time for a line that has only spaces.
    if (this.#fields.length < 2 * MAX_FIELDS) super.parseHeader(line.replaceAll('\r', ' ').trimEnd(), this.#fields);
    if (/^transfer-encoding: chunked$/i.test(line) && checked.length === 0)
      checked.push('transfer-encoding', 'chunked');
  }

  get fields(): Header[] {
    return this.#fields.flatMap((name, at, all) => (at % 2 === 0 ? [{ name, value: all[at + 1] ?? '' }] : []));
  }
}

export interface Head {
  readonly startLine: string;
  readonly headers: Header[];
  /** The bytes after the head. Fiddler saves one message in each file, so they are its body whatever its headers say. */
  readonly rest: Buffer;
}

/** Parses a first line and headers. Returns undefined if no empty line ends them. */
export function parseHead(bytes: Buffer): Head | undefined {
  const head = bytes.subarray(0, MAX_HEAD_BYTES);
  const start = head.indexOf(NEWLINE) + 1;
  const parser = new LenientParser();
  let isComplete = false;
  parser[HTTPParser.kOnHeadersComplete] = () => {
    isComplete = true;
    return STOP_AFTER_HEAD;
  };
  parser.execute(Buffer.from(START_LINE));
  const length = parser.execute(head.subarray(start));
  if (!isComplete || typeof length !== 'number') return undefined;
  const startLine = head.toString('utf8', 0, start).trim();
  return { startLine, headers: parser.fields, rest: bytes.subarray(start + length) };
}

export interface WireBody {
  readonly bytes: Buffer;
  readonly trailers: Header[];
  /** True if the body ends before its last chunk, or is shorter than its Content-Length. */
  readonly isCut: boolean;
}

/** Returns undefined if the bytes are not chunks. */
function joinChunks(chunked: Buffer): WireBody | undefined {
  if (!/^[\da-f]+[ \t]*(?:;|\r\n)/i.test(chunked.toString('latin1', 0, 40))) return undefined;
  const parser = new LenientParser();
  const joined = Buffer.alloc(chunked.length);
  let length = 0;
  let trailers: Header[] | undefined;
  parser[HTTPParser.kOnBody] = (chunk, _start, size) => {
    // A negative size would send the library backwards, and it would never finish.
    if (size < 0) throw new RangeError('A chunk has a negative size.');
    length += chunk.copy(joined, length);
  };
  parser[HTTPParser.kOnMessageComplete] = () => {
    trailers ??= parser.fields.slice(1);
  };
  parser.execute(Buffer.from(`${START_LINE}Transfer-Encoding: chunked\r\n\r\n`));
  try {
    if (typeof parser.execute(chunked) !== 'number' && !trailers) return undefined;
  } catch {
    return undefined;
  }
  return { bytes: joined.subarray(0, length), trailers: trailers ?? [], isCut: !trailers };
}

/** Removes the chunking from a body. A script or an extension of Fiddler may have done that and left the header. */
export function bodyOf({ headers, rest }: Head): WireBody {
  const isChunked = headerValues(headers, 'transfer-encoding').some((value) => /chunked/i.test(value));
  const isCut = rest.length < Number(headerValues(headers, 'content-length')[0]);
  return (isChunked ? joinChunks(rest) : undefined) ?? { bytes: rest, trailers: [], isCut };
}
