// Repairs malformed response headers. Node's parser refuses some that curl and browsers accept, such as `Expires : 0`.
// Its lenient mode still refuses some of them, and it accepts ambiguous lengths. So the headers are repaired first, and
// the strict parser reads the result. Requests are never repaired, because a server could read a malformed one
// differently, which enables request smuggling.
import { type Duplex, Readable } from 'node:stream';
import { headText, type Pairs, valueOf, without } from './headers.ts';

export const MAX_HEADER_BYTES = 256 * 1024;

const STATUS_LINE = /^HTTP\/(\d\.\d)[ \t]+(\d{3})(?:[ \t](.*))?$/is;
const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
/** Matches the bytes that no header may contain. The text is Latin-1, so each character is one byte. */
const CONTROLS = /[^\t -~\x80-\xff]/g;
const FRAMING = /^(?:content-length|transfer-encoding)$/i;

interface RepairedHead {
  readonly bytes: Buffer;
  /** Whether this is a 1xx response, which is followed by another set of headers. */
  readonly isInterim: boolean;
  /** Whether the body's length is ambiguous, so that the body may end somewhere else than the parser thinks. */
  readonly isLengthInDoubt: boolean;
}

/** `String.trim` would also remove the byte 0xA0, which can be the end of a UTF-8 character. */
function trimSpaces(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && ' \t'.includes(text.charAt(start))) start += 1;
  while (end > start && ' \t'.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

/** Joins folded lines and drops lines that are not headers, as browsers do. */
function readFields(lines: string[]): { fields: Pairs; hasOddFraming: boolean } {
  const fields: [string, string][] = [];
  let hasOddFraming = false;
  let last: [string, string] | undefined;
  for (const written of lines) {
    const line = written.replace(CONTROLS, ' ');
    if (/^[ \t]/.test(line)) {
      const more = trimSpaces(line);
      if (last && more) last[1] += last[1] ? ` ${more}` : more;
      hasOddFraming ||= FRAMING.test(last?.[0] ?? '');
      continue;
    }
    const colon = line.indexOf(':');
    const name = trimSpaces(line.slice(0, Math.max(colon, 0)));
    last = NAME.test(name) ? [name, trimSpaces(line.slice(colon + 1))] : undefined;
    if (last) fields.push(last);
    hasOddFraming ||= name.length !== colon && FRAMING.test(name);
  }
  return { fields, hasOddFraming };
}

/**
 * Keeps only one header that gives the body's length. Conflicting lengths are left in, so that the parser refuses the
 * response.
 */
function withOneLength(fields: Pairs): Pairs {
  const coding = valueOf(fields, 'transfer-encoding');
  if (coding !== undefined && !/^(?:identity)?$/i.test(coding))
    return valueOf(fields, 'content-length') === undefined ? fields : without(fields, 'content-length');
  const plain = coding === undefined ? fields : without(fields, 'transfer-encoding');
  const lengths = plain
    .filter(([name]) => name.toLowerCase() === 'content-length')
    .flatMap(([, value]) => value.split(',').map(trimSpaces));
  const [length = ''] = lengths;
  if (lengths.length < 2 || lengths.some((each) => each !== length)) return plain;
  return [...without(plain, 'content-length'), ['Content-Length', length]];
}

function repair(head: string): RepairedHead | undefined {
  const [first = '', ...lines] = head.split(/\r?\n/);
  const [, version, status, reason = ''] = STATUS_LINE.exec(first) ?? [];
  if (!status) return undefined;
  const { fields, hasOddFraming } = readFields(lines);
  const framed = withOneLength(fields);
  return {
    bytes: headText(`HTTP/${version} ${status} ${reason.replace(CONTROLS, ' ')}`, framed),
    isInterim: status.startsWith('1') && status !== '101',
    isLengthInDoubt: hasOddFraming || framed !== fields,
  };
}

/**
 * Repairs the next response headers that arrive on a socket, before any reader sees them. Node has no hook between a
 * socket and its HTTP parser, so this replaces the socket's `push` until the headers have passed.
 */
export function repairNextHead(socket: Duplex, onLengthInDoubt?: () => void): void {
  const push = (chunk: Buffer | null): boolean => Readable.prototype.push.call(socket, chunk);
  let held = '';
  const finish = (head: Buffer = Buffer.alloc(0)): boolean => {
    socket.push = push;
    return push(Buffer.concat([head, Buffer.from(held, 'latin1')]));
  };
  socket.push = (chunk: Buffer | null): boolean => {
    if (chunk === null) {
      if (held) finish();
      return push(null);
    }
    let searched = Math.max(held.length - 3, 0);
    held += chunk.toString('latin1');
    for (;;) {
      // Some servers send an extra line break after the previous body, which its length did not count.
      if (searched === 0) held = held.replace(/^[\r\n]+/, '');
      if (!'HTTP/'.startsWith(held.slice(0, 5).toUpperCase())) return finish();
      const blank = /\r?\n\r?\n/.exec(held.slice(searched));
      if (!blank) return held.length > MAX_HEADER_BYTES ? finish() : true;
      const end = searched + blank.index;
      const repaired = repair(held.slice(0, end));
      if (!repaired) return finish();
      held = held.slice(end + blank[0].length);
      if (repaired.isLengthInDoubt) onLengthInDoubt?.();
      if (!repaired.isInterim) return finish(repaired.bytes);
      push(repaired.bytes);
      searched = 0;
    }
  };
}
