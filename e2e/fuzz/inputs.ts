// Each input is a damaged valid sample, or pieces of a syntax in random order. Some pieces repeat many times, to expose
// a slow parser.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { netLogOf } from '../../packages/analyzer/src/import/netlog/testing.ts';
import { zipOf } from '../../packages/analyzer/src/import/playwright-trace/testing.ts';
import { FILTER_KEYS } from '../../packages/analyzer/src/index.ts';
import { entry, har } from '../../packages/analyzer/src/testing.ts';
import { BINARY_INPUTS } from './bodies.ts';
import { SHUFFLED_NETLOGS } from './netlogs.ts';
import { proxyInputs } from './proxy-files.ts';
import type { Target } from './targets.ts';
import { BLOB_LOG, joined, MESSAGE_PIECES, traceWith } from './traces.ts';

const REPEATED_LENGTH = 150_000;

const words = (text: string): string[] =>
  text.split(/\s+/).map((word) => word.replaceAll('␣', ' ').replaceAll('␤', '\r\n'));

function soup(pieces: string[]): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...pieces) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
  );
  const short = fc.array(piece, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
  const repeated = short.map((text) => text.repeat(REPEATED_LENGTH / (text.length || 1)));
  return fc
    .array(fc.oneof({ weight: 20, arbitrary: short }, { weight: 1, arbitrary: repeated }), { maxLength: 6 })
    .map((parts) => parts.join(''));
}

function damaged(samples: string[], pieces: string[]): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 0, 1, 5, 40, 1e9), soup(pieces));
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 })).map(([sample, edits]) =>
    edits.reduce((text, [place, removed, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + removed);
    }, sample),
  );
}

const ENTRIES = [
  entry({ sent: { cookie: 'sid=Zq81LmV3xT0bNc7RwKd5' }, post: '{"password":"a \\"b\\""}', body: gzipSync('packed') }),
  entry({ status: 101, fields: { _webSocketMessages: [{ type: 'send', opcode: 2, data: 'AAEC' }] } }),
];
const JSON_PIECES = words(
  String.raw`{ } [ ] " \ \" \u \ud800 : , null -1e999 0 true ␣ ␤ "log": "entries": "request":{ "text": {"request":{}} é`,
);
const FILTER_PIECES = [
  ...FILTER_KEYS.map(({ name }) => ` ${name}:`),
  ...words(
    String.raw`( ) - ␣ ␣OR␣ " / \ * ? + | [ ] [^ {9} {999} (?i) (?: \b \pL \x{110000} . ^ $ >= 5xx 1s 9e99 KiB failed a=b ß 2026-01-05`,
  ),
];
const FORM =
  '--b\r\nContent-Disposition: form-data; name="file"; filename="a.har"\r\n\r\n{}\r\n--b\r\nContent-Disposition: form-data; name="x"\r\n\r\n1\r\n--b--\r\n';
const FORM_PIECES = words(
  String.raw`␤ ␤␤ --b --b-- ␤--b␤ Content-Disposition:␣form-data; name="file" filename= filename*=utf-8''% " \ ; : ␣ é`,
);
const SECRET_PIECES =
  words(String.raw`password token api_key code session Authorization Cookie name value content Bearer␣ Basic␣ = : ; , & ? # @ . - _ / \ " ' \" ␣ ␤
  { } [ ] ( ) < > </ <input␣ <meta␣ <script> <td> <saml:Assertion␣ <!-- % %25 %3D \u003d &amp; &#61; :// eyJhbGciOiJub25lIn0 ghp_ -----BEGIN␣ PRIVATE␣KEY-----
  "kty" 4111 a A 7 Zq81LmV3xT0bNc7RwKd5 cGFzc3dvcmQ9 REDACTED_token_0123456789ab form-data;␣name=" --b $`);

const TRACE = joined(traceWith('Pay'));
const TRACE_ZIP = await zipOf({ 'a/trace.zip': await zipOf(traceWith('Pay')) });

const bytesOf = (text: string): Buffer => Buffer.from(text);
const harText = damaged([har(ENTRIES), ENTRIES.map((each) => JSON.stringify(each)).join('\n')], JSON_PIECES);

export const INPUTS: Record<Target, fc.Arbitrary<Buffer>> = {
  scanner: fc.oneof(
    { weight: 4, arbitrary: harText.map(bytesOf) },
    { weight: 1, arbitrary: harText.map((text) => Buffer.from(`\ufeff${text}`, 'utf16le')) },
    {
      weight: 1,
      arbitrary: fc.tuple(harText, fc.nat(600)).map(([text, lost]) =>
        gzipSync(text)
          .fill(7, lost % 20, lost % 23)
          .subarray(0, lost || undefined),
      ),
    },
  ),
  trace: fc.oneof(
    { weight: 3, arbitrary: damaged([TRACE, `${TRACE}\f${BLOB_LOG}`], JSON_PIECES).map(bytesOf) },
    {
      weight: 3,
      arbitrary: soup(words(MESSAGE_PIECES)).map((text) => bytesOf(joined(traceWith(text.slice(0, 40_000))))),
    },
    {
      weight: 1,
      arbitrary: fc
        .tuple(fc.noBias(fc.nat(TRACE_ZIP.length - 8)), fc.nat(255))
        .map(([at, byte]) => Buffer.from(TRACE_ZIP).fill(byte, at + 4, at + 8)),
    },
  ),
  netlog: fc.oneof(damaged([netLogOf(ENTRIES)], JSON_PIECES), SHUFFLED_NETLOGS).map(bytesOf),
  ...proxyInputs(damaged, words),
  filter: soup(FILTER_PIECES).map(bytesOf),
  multipart: damaged([FORM], FORM_PIECES).map(bytesOf),
  redactor: soup(SECRET_PIECES).map(bytesOf),
  binary: BINARY_INPUTS,
};
