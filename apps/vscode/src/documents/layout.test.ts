import { entry, har, load } from '@harken/analyzer/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENTRY_COLUMN, type Layout, layOut } from './layout.ts';

/**
 * Parses the entry that starts at the cursor. Lines are split at every character that some editor treats as a line
 * break.
 */
function entryAt({ text, lines }: Layout, index: number) {
  const rest = text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).slice(lines.get(index));
  expect(rest[0]?.slice(ENTRY_COLUMN)).toBe('{');
  const end = rest.findIndex((line) => line[ENTRY_COLUMN] === '}');
  return JSON.parse(`${rest.slice(0, end).join('\n')}}`);
}

test("each entry of a real export is at its line, whatever the others' bodies and fields hold", async () => {
  const decoy = { _harken: { index: 4 } };
  const file = har(
    [
      entry({ body: JSON.stringify({ log: { entries: [entry(), decoy] } }, null, 2) }),
      entry({ type: 'text/plain', body: 'é日本語😀\u2028\u2029\u0085\r\n\u202e', fields: { '_\u2028': [decoy] } }),
      entry({ type: 'text/plain', body: 'word '.repeat(200_000) }),
      entry({ body: Buffer.from([0, 10, 255]) }),
      entry({ url: 'https://shop.test/last' }),
    ],
    { _entries: [decoy] },
  );
  const exported = await (await load(file)).exported();
  const layout = layOut(exported);
  expect(JSON.parse(layout.text)).toEqual(JSON.parse(exported));
  expect([0, 1, 2, 3, 4].map((index) => entryAt(layout, index))).toEqual(JSON.parse(exported).log.entries);
  expect(layout.text).not.toContain('\u202e');
});

test('an entry is found by its index in the capture, not by its place in the part', () => {
  const fields = fc.dictionary(fc.string({ unit: 'binary' }), fc.jsonValue({ stringUnit: 'binary' }));
  fc.assert(
    fc.property(fc.array(fields, { maxLength: 5 }), (all) => {
      const file = JSON.stringify({
        log: { entries: all.map((own, at) => ({ ...own, _harken: { index: 200 + 3 * at } })) },
      });
      const layout = layOut(file, 'A part');
      expect(all.map((_, at) => entryAt(layout, 200 + 3 * at))).toEqual(JSON.parse(file).log.entries);
      expect(layout.lines.size).toBe(all.length);
    }),
  );
});

test('deep nesting does not multiply the size', () => {
  const deep = `${'['.repeat(900)}${'1,'.repeat(10_000)}1${']'.repeat(900)}`;
  const file = `{"log":{"entries":[{"_deep":${deep},"_harken":{"index":0}}]}}`;
  expect(layOut(file).text.length).toBeLessThan(2 * file.length);
});
