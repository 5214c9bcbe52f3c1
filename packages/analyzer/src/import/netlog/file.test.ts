import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { entry, load, textOfBody } from '../../testing.ts';
import { zipOf } from '../playwright-trace/testing.ts';
import { answered, ended, FIRST_OTHER, netLog, netLogOf, read, started } from './testing.ts';

const URL = 'https://api.shop.test/cart';

describe('the file', () => {
  const FILE = netLogOf([
    entry({ post: '{"a":1}', body: '{"first":true}' }),
    entry({ body: '{"second":"a long text"}' }),
  ]);
  const bodiesIn = async (file, options?) =>
    (await load(file, options)).entries.map(({ response }) => textOfBody(response.body) || response.body.state);

  test.each([
    ['gzipped', (text) => gzipSync(text)],
    ['zipped', (text) => zipOf({ 'log.json': text })],
    ['saved as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['indented', (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
  ])('can be %s', async (_name, save) => {
    expect(await bodiesIn(await save(FILE))).toEqual(['{"first":true}', '{"second":"a long text"}']);
  });

  test('that is cut short keeps whole requests, and no half of a body', async () => {
    const cut = `${FILE.slice(0, FILE.lastIndexOf('{"params":{"byte_count"'))}\0\0`;
    expect(await bodiesIn(cut)).toEqual(['{"first":true}', 'not captured']);
    expect((await load(FILE)).capture).toMatchObject({ partial: false, warnings: [] });
    expect((await load(cut)).capture).toMatchObject({
      partial: true,
      warnings: [expect.stringContaining('cut short')],
    });
  });

  test('says if events or the starts of requests are missing', async () => {
    const { capture } = await load(
      netLog([answered(9, 200), ...started(1, URL), 5, ended(1)]).replace('"events": [', '$&{"a":1},'),
    );
    expect(capture.warnings).toEqual([expect.stringContaining('damaged'), expect.stringContaining('began before')]);
  });

  test('obeys the limits', async () => {
    const long = netLog([...started(1, URL), answered(1, 200), ...Array(4).fill(read(1, 'a'.repeat(300))), ended(1)]);
    expect(await bodiesIn(long, { limits: { bodyBytes: 1000 } })).toEqual(['too large']);
    await expect(load(FILE, { limits: { entries: 1 } })).rejects.toThrow(/entries|requests/);
    await expect(load(gzipSync(FILE), { limits: { fileBytes: 2000 } })).rejects.toThrow(/large|over/);
  });

  test.each([
    [netLog([[FIRST_OTHER, '+SOCKET_ALIVE']]), /NetLog has no requests/],
    [FILE.slice(0, 100), /cut short before its first request/],
    ['{"constants":{"pi":3},"events":[]}', /do not name the types/],
  ])('is refused with the reason: %#', async (file, reason) => {
    await expect(load(file)).rejects.toThrow(reason);
  });
});
