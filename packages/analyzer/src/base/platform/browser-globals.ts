// Gives a browser's worker the globals that Node has. It must be imported before anything else of the analyzer.
import { Buffer as Portable } from 'buffer/';

const [encoder, decoder] = [new TextEncoder(), new TextDecoder('utf-8', { ignoreBOM: true })];
const wideDecoder = new TextDecoder('utf-16le', { ignoreBOM: true });

// The library converts text in JavaScript, one array element at a time. The browser's own converters are many times faster.
interface Replaced {
  readonly from: (...given: unknown[]) => Buffer;
  readonly byteLength: (...given: unknown[]) => number;
  readonly prototype: {
    readonly toString: (...given: unknown[]) => string;
    readonly write: (...given: unknown[]) => number;
  };
}
const { from, byteLength, prototype } = Portable as unknown as Replaced;
const { toString: textOf, write } = prototype;
const isUtf8 = (encoding: unknown): boolean => encoding === undefined || encoding === 'utf8' || encoding === 'utf-8';

Object.assign(Portable, {
  from(value: string, encoding?: BufferEncoding, ...rest: []): Buffer {
    if (typeof value === 'string' && isUtf8(encoding))
      return Object.setPrototypeOf(encoder.encode(value), Portable.prototype) as Buffer;
    return from(value, encoding === 'base64url' ? 'base64' : encoding, ...rest);
  },
  byteLength: (value: string, encoding?: BufferEncoding): number =>
    typeof value === 'string' && isUtf8(encoding) ? encoder.encode(value).length : byteLength(value, encoding),
});

Object.assign(Portable.prototype, {
  toString(this: Buffer, encoding?: BufferEncoding, start = 0, end = this.length): string {
    const bytes = new Uint8Array(this.buffer, this.byteOffset, this.length).subarray(start, end);
    if (isUtf8(encoding)) return decoder.decode(bytes);
    if (encoding === 'latin1') return wideDecoder.decode(new Uint16Array(bytes));
    return textOf.call(this, encoding, start, end);
  },
  write(this: Buffer, text: string, ...rest: [BufferEncoding]): number {
    if (rest[0] !== 'latin1') return write.call(this, text, ...rest);
    const length = Math.min(text.length, this.length);
    // Most texts are ASCII, which the browser copies at once.
    const { read, written } = encoder.encodeInto(text, new Uint8Array(this.buffer, this.byteOffset, length));
    if (read === length && written === length) return length;
    for (let at = 0; at < length; at += 1) this[at] = text.charCodeAt(at);
    return length;
  },
});

// A timer would wait at least 4 ms each time.
const soon = (work: (...given: unknown[]) => void, ...given: unknown[]): void => queueMicrotask(() => work(...given));

Object.assign(globalThis, { Buffer: Portable, setImmediate: soon });
