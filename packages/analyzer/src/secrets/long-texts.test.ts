// A long text takes shortcuts: its deeper layers are searched only near escapes, and results are remembered.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Capture } from '../import/capture.ts';
import { bufferSource } from '../import/file/source.ts';
import { type EntrySketch, entry, har } from '../testing.ts';

const TOKEN = 'Zk81hQ7xLm20PvB4sT9wYd35';
const FILLER = 'function step(keys) { return keys.length + 1; }\n'.repeat(400);
const base64 = (text: string) => Buffer.from(text).toString('base64');
const lastEscaped = (text: string) => `${text.slice(0, -1)}%${text.charCodeAt(text.length - 1).toString(16)}`;
const allEscaped = (text: string) => text.replace(/./g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
const ENCODINGS = [
  (text: string) => text,
  lastEscaped,
  allEscaped,
  (text: string) => encodeURIComponent(lastEscaped(text)),
  (text: string) => base64(`it is ${text}, they said`),
];
const script = (literal: string): EntrySketch => ({
  type: 'text/javascript',
  body: `${FILLER}x = " ${literal} ";${FILLER}`,
});

async function redacted(sketches: EntrySketch[], keptCharacters: number) {
  const source = bufferSource(Buffer.from(har(sketches.map((sketch) => entry(sketch)))));
  const capture = await Capture.open(source, { key: Buffer.alloc(32), guessableKey: Buffer.alloc(32), keptCharacters });
  const all = [];
  for await (const row of capture.entries()) all.push(row.entry);
  return all;
}

const literalOf = ({ response: { body } }) => /x = " (.*) ";/s.exec(body.text)?.[1];

test.each([0, 1e6])(
  'a secret that a later entry reveals is swept from a long script, with %i characters kept',
  async (kept) => {
    const secrets = [TOKEN, 'Zk81hQ7xLm', 'h7x2k9q', `${'Zk81 hQ7x, '.repeat(90)}P`];
    const cases = fc.sample(
      fc.tuple(fc.constantFrom(...secrets), fc.array(fc.constantFrom(...ENCODINGS), { minLength: 1, maxLength: 2 })),
      { seed: 1, numRuns: 40 },
    );
    const literals = cases.map(([secret, encodings]) => encodings.reduce((text, encode) => encode(text), secret));
    const sources = secrets.map((password) => ({ post: JSON.stringify({ password }) }));
    const long = await redacted([...literals.map(script), ...sources], kept);
    const short = await redacted(
      [...literals.map((literal) => ({ type: 'text/javascript', body: `x = " ${literal} ";` })), ...sources],
      0,
    );
    const [inLong, inShort] = [long, short].map((all) => all.slice(0, literals.length).map(literalOf));
    expect(inLong).toEqual(inShort);
    expect(inLong.filter((literal) => literal?.includes('REDACTED_')).length).toBeGreaterThan(35);
  },
);

test.each([
  `?api%4Bey=${TOKEN}`,
  encodeURIComponent(encodeURIComponent(`?access_token=${TOKEN}`)),
  `?access_token=${TOKEN.repeat(40)}%252B${TOKEN}`,
  `ghp%5F${TOKEN}`,
  `-----BEGIN PRIVATE KEY----- ${`${TOKEN} `.repeat(40)}&#43;${TOKEN} -----END PRIVATE KEY-----`,
  `Bearer ${`${TOKEN}~`.repeat(40)}a\\/${TOKEN}`,
])('finds a secret that only a deeper layer of a long script shows (%#)', async (literal) => {
  const [found] = await redacted([script(literal)], 0);
  expect(literalOf(found)).toContain('REDACTED_');
  expect(literalOf(found)).not.toContain(TOKEN.slice(0, 8));
});

test.each([
  `{"kty":"RSA","x5c":[${'"a",'.repeat(200)}"b"],"d":"\\u0041${TOKEN}"}`,
  `<Password>${`${TOKEN}~`.repeat(40)}<\\/Password>`,
])('finds a secret that is marked far before its only escape (%#)', async (text) => {
  const [found] = await redacted([{ type: 'text/plain', body: FILLER + text }], 0);
  expect(found.response.body.text).not.toContain(TOKEN);
});

test.each([0, 30_000, 1e6])(
  'tells apart long texts of one length, and hides the digest of a swept one, with %i characters kept',
  async (kept) => {
    const digest = 'a3f5c9e1b7d24680a3f5c9e1b7d24680';
    const [plain, named, swept] = ['?other_value=a', '?accessToken=b', '?other_value=b'].map((start) => ({
      type: 'text/javascript',
      body: `x = " ${start}${TOKEN} ";${FILLER}`,
    }));
    const all = await redacted(
      [
        { sent: { 'If-None-Match': digest } },
        plain,
        { ...swept, received: { ETag: `"${digest}"` } },
        named,
        plain,
        named,
      ],
      kept,
    );
    expect(all.slice(1).map((each) => literalOf(each)?.includes(TOKEN))).toEqual([true, false, false, true, false]);
    expect(JSON.stringify(all)).not.toContain(digest);
  },
);

test('a file that a body holds as one long run of base64 is kept', async () => {
  const file = base64('a line of text, \n'.repeat(600_000));
  const [found] = await redacted([{ post: JSON.stringify({ file, password: TOKEN }) }], 0);
  expect(found.request.body.text.replace(file, '')).toMatch(/^\{"file":"","password":"REDACTED_\w+"\}$/);
});
