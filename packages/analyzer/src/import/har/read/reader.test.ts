import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import yazl from 'yazl';
import { LIMITS } from '../../../base/limits.ts';
import { entry, har, load, textOfBody } from '../../../testing.ts';
import { openContents } from '../../contents.ts';
import { Reader } from './reader.ts';

const entries = [0, 1, 2].map((n) => entry({ url: `https://shop.test/${n}`, body: `{"say":"Ünï 🙂 \\"]}${n}"}` }));
const clean = har(entries, { pages: [{ id: 'p', title: 'Shop' }] });

async function zip(files) {
  const archive = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) archive.addBuffer(Buffer.from(content), name);
  archive.end();
  return Buffer.concat(await archive.outputStream.toArray());
}

/** Reads a file twice, as an upload does, from a source that returns its bytes in pieces of the given sizes. */
async function readInPieces(bytes, sizes, limits = {}) {
  let turn = 0;
  const read = async (at, length) => bytes.subarray(at, at + Math.min(length, sizes[turn++ % sizes.length]));
  const container = await (await openContents([{ size: bytes.length, read }])).parts[0].open();
  const lengths = [];
  const passes = [];
  for (const _ of [1, 2]) {
    const reader = new Reader({ container, limits: { ...LIMITS, ...limits }, entryLengths: lengths });
    const raws = [];
    for await (const { raw } of reader.entries()) raws.push(raw);
    passes.push({ raws, log: reader.log, partial: reader.partial });
  }
  expect(passes[1]).toEqual(passes[0]);
  return passes[0];
}

describe('against JSON.parse', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'"\\{}[],:a é\n\0\u2028'.split(''), '🙂', '"entries":[', '\ud800'),
    maxLength: 12,
  });
  const value = fc.jsonValue({ maxDepth: 3, stringUnit: text });
  const document = fc.record({
    before: fc.dictionary(fc.constantFrom('pages', 'creator', '_x'), value, { noNullPrototype: true }),
    entries: fc.array(fc.record({ request: fc.record({ url: text }), _any: value }), { maxLength: 5 }),
    after: fc.dictionary(fc.constantFrom('comment', 'browser'), value, { noNullPrototype: true }),
    indent: fc.constantFrom(0, 1, '\t'),
  });
  // The decoder buffers the first kilobyte, so a long first field makes the chunk boundaries fall in the rest of the
  // file.
  const write = ({ before, entries: list, after, indent }) =>
    JSON.stringify({ _pad: ' '.repeat(1024), log: { ...before, entries: list, ...after } }, null, indent);
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 8 });

  test('any chunk boundary gives the same entries and fields', () =>
    fc.assert(
      fc.asyncProperty(document, sizes, fc.constantFrom('utf8', 'utf16le'), async (parts, pieces, encoding) => {
        const { entries: raws, ...log } = JSON.parse(write(parts)).log;
        const bytes = Buffer.from((encoding === 'utf8' ? '' : '\uFEFF') + write(parts), encoding);
        expect(await readInPieces(bytes, pieces)).toEqual({ raws, log, partial: false });
      }),
      { seed: 1, numRuns: 150 },
    ));

  test('a file that is truncated anywhere keeps exactly its complete entries', async () => {
    const ends = entries.map((item) => clean.indexOf(JSON.stringify(item)) + JSON.stringify(item).length);
    for (let cut = clean.indexOf('"entries":[') + 11; cut < clean.length; cut += 7) {
      const { raws, partial } = await readInPieces(Buffer.from(clean.slice(0, cut).toWellFormed()), [500]);
      expect([raws.length, partial]).toEqual([ends.filter((end) => end <= cut).length, true]);
    }
  });

  test('a string over the limit is left out wherever the chunks fall', async () => {
    const bytes = Buffer.from(har([entry({ body: '\\"'.repeat(2000) }), entry({ body: 'next' })]));
    for (const size of [1, 7, 64]) {
      const { raws } = await readInPieces(bytes, [size], { bodyBytes: 1500 });
      expect(raws.map((raw) => raw.response.content.text)).toEqual(['[left out: too large]', 'next']);
    }
  });
});

describe('the ways in which people save a file', () => {
  test.each([
    ['gzip', () => gzipSync(clean)],
    ['zlib', () => deflateSync(clean)],
    ['a byte-order mark', () => `\uFEFF${clean}`],
    ['UTF-16', () => Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['big-endian UTF-16 in gzip', () => gzipSync(Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16())],
    ['HARP', () => `onInputData (\n${clean});\n`],
    [
      'CRLF and padding',
      () => `\r\n${JSON.stringify(JSON.parse(clean), null, 2).replaceAll('\n', '\r\n')}\r\n\0\0\x1a`,
    ],
    ['a zip from the Finder', () => zip({ 'out/shop.har': clean, '__MACOSX/out/._shop.har': 'x', 'notes.txt': 'x' })],
  ])('%s gives the same result as the clean file', async (_name, make) => {
    const [expected, got] = [await load(clean), await load(await make())];
    expect([got.entries, got.capture.log, got.capture.partial]).toEqual([
      expected.entries,
      expected.capture.log,
      false,
    ]);
    expect(got.entries).toHaveLength(3);
  });

  test("Playwright's zip has its bodies and frames beside the HAR", async () => {
    const attached = (file, status = 200) =>
      entry({ status, response: { content: { size: 9, mimeType: 'text/plain', _file: file } } });
    const frame = JSON.stringify({ type: 'send', time: 1772445600500, opcode: 1, data: 'hello' });
    const list = [attached('a.txt'), attached('s.jsonl', 101), attached('../../etc/hostname'), attached('big.txt')];
    const file = await zip({
      'har.har': har(list),
      'a.txt': 'attached',
      's.jsonl': `${frame}\n`,
      'big.txt': 'x'.repeat(3000),
    });
    const { entries: read, capture } = await load(file, { limits: { bodyBytes: 2000 } });
    expect(read.map(({ response }) => response.body.state)).toEqual(['text', 'empty', 'not captured', 'too large']);
    expect(textOfBody(read[0].response.body)).toBe('attached');
    expect(read[1].messages).toMatchObject([{ direction: 'send', time: 1772445600500, body: { text: 'hello' } }]);
    expect(capture.warnings).toHaveLength(2);
  });

  test('JSON Lines holds an entry on each line', async () => {
    const lines = entries.map((item) => JSON.stringify(item));
    expect((await load(lines.join('\r\n'))).entries).toEqual((await load(clean)).entries);
    expect((await load(JSON.stringify({ ...entries[0], _harken: {} }))).entries).toHaveLength(1);
    expect((await load(lines.join('\n').slice(0, -9))).capture.partial).toBe(true);
  });
});

describe('warnings about lost data', () => {
  test('an unreadable entry is skipped, and the others keep their positions', async () => {
    const { entries: read, capture } = await load(clean.replace('"entries":[', '"entries":[null,{"request":{oops}},'));
    expect(read.map(({ index }) => index)).toEqual([2, 3, 4]);
    expect([capture.partial, capture.warnings]).toEqual([
      true,
      ['An entry that is unreadable was skipped (entries 0, 1).'],
    ]);
  });

  test.each([
    ['a second HAR after the first', clean + clean, /Text after the end/],
    ['gzip that is cut', gzipSync(clean, { level: 0 }).subarray(0, -100), /cut short/],
    ['a stray bracket', clean.replace(/\]\}\}$/, '}]}}'), /broken after 3/],
  ])('%s', async (_name, file, warning) => {
    const { capture, entries: read } = await load(file);
    expect([capture.partial, read.length >= 2]).toEqual([true, true]);
    expect(capture.warnings.join()).toMatch(warning);
  });

  test('gzip that is damaged further on', async () => {
    const file = gzipSync(har(Array.from({ length: 3000 }, () => entry())), { level: 0 });
    file[file.length - 6] ^= 0xff;
    const { capture, entries: read } = await load(file);
    expect([capture.partial, read.length > 2000]).toEqual([true, true]);
    expect(capture.warnings.join()).toMatch(/compressed file is damaged/);
  });

  test('an entry that is too large, and an unreadable field of the log', async () => {
    const file = har([entry({ fields: { _x: 'y'.repeat(5000) } }), entry()]).replace('"1.2"', 'nope');
    const { capture, entries: read } = await load(file, { limits: { entryBytes: 4096 } });
    expect(read.map(({ index }) => index)).toEqual([1]);
    expect(capture.warnings.join()).toMatch(/over 4 KiB was skipped.*field of "log"/);
  });
});

describe('refusals', () => {
  test.each([
    ['  \n', /is empty/],
    ['<!DOCTYPE html><style>a{}</style>', /an HTML page/],
    ['<?xml version="1.0"?><items/>', /is XML/],
    ['[{"request":{}}]', /a JSON array/],
    [`GET / HTTP/1.1\n${'x'.repeat(300)}`, /does not begin with a JSON object/],
    ['{"info":{"name":"x"},"item":[]}', /Postman collection/],
    ['{"events":[],"constants":{}}', /Chrome NetLog was rearranged/],
    ['{"traceEvents":[]}', /performance trace/],
    ['{"openapi":"3.1.0"}', /OpenAPI/],
    [JSON.stringify(entry()), /single entry/],
    ['{"entries":[]}', /no "log" around it/],
    ['{"log":{"entries":{}}}', /must be an array/],
    ['{"log":{"version":"1.', /before its first entry/],
    ['{log:{}}', /before its first entry/],
    ['{"log":7}', /no "log.entries"/],
    [Buffer.from('d4c3b2a10200040000000000', 'hex'), /pcap/],
    [Buffer.from('0a0d0d0a1c0000004d3c2b1a', 'hex'), /pcap/],
    [Buffer.from('BZh91AY&SY'), /archive/],
    [Buffer.from('1f8b0800000000000003ffffffff', 'hex'), /damaged/],
    [Buffer.from('PK\x03\x04 cut'), /zip file is damaged/],
  ])('%s', async (file, message) => {
    await expect(load(file)).rejects.toMatchObject({ code: 'not_a_capture', message: expect.stringMatching(message) });
  });

  test.each([
    [{ 'a.txt': '', 'b.txt': '' }, /no \.har file/],
    [{ 'a.har': clean, 'b.har': clean }, /2 files/],
    [{ 'trace.trace': '' }, /Playwright trace is empty/],
  ])('a zip of %o', async (files, message) => {
    await expect(load(await zip(files))).rejects.toThrow(message);
  });

  test('each limit is exact', async () => {
    const nested = (depth) =>
      har([entry({ fields: { _x: 0 } })]).replace('"_x":0', `"_x":${'['.repeat(depth)}${']'.repeat(depth)}`);
    expect((await load(nested(996))).entries).toHaveLength(1);
    await expect(load(nested(997))).rejects.toThrow(/more than 1000 deep/);
    expect((await load(clean, { limits: { entries: 3, fileBytes: Buffer.byteLength(clean) } })).entries).toHaveLength(
      3,
    );
    await expect(load(clean, { limits: { entries: 2 } })).rejects.toThrow(/over 2 entries/);
    await expect(load(gzipSync(clean), { limits: { fileBytes: Buffer.byteLength(clean) - 1 } })).rejects.toMatchObject({
      code: 'too_large',
    });
    const secrets = har([1, 2, 3].map((n) => entry({ sent: { authorization: `Bearer t${n}` } })));
    expect((await load(secrets, { limits: { secrets: 3 } })).secrets).toHaveLength(3);
    await expect(load(secrets, { limits: { secrets: 2 } })).rejects.toThrow(/over 2 distinct secrets/);
  });

  test('inflated bodies count against the size of the file', async () => {
    const file = har(Array.from({ length: 20 }, () => entry({ body: gzipSync('x'.repeat(10_000)) })));
    await expect(load(file, { limits: { fileBytes: 100_000 } })).rejects.toMatchObject({ code: 'too_large' });
  });
});

test('a large entry waits for the lock, and releases it', async () => {
  const events = [];
  const lock = { take: async () => void events.push('take'), release: () => void events.push('release') };
  await load(clean, { lock });
  expect(events).not.toContain('take');
  await load(har([entry({ body: 'x'.repeat(200_000) })]), { lock, limits: { largeEntryBytes: 1000 } });
  expect([events.includes('take'), events.at(-1)]).toEqual([true, 'release']);
});
