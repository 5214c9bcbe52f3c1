import { parseJsonBody, selectJson } from '@harken/analyzer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Item, JsonDocument } from './document.ts';
import { indexValues } from './value-index.ts';

const read = (text: string) => new JsonDocument(text, indexValues(text) ?? new Int32Array());
const valueOf = (json: JsonDocument, item: Item) => json.text.slice(...json.valueSpan(item));

test("every item's path selects its value, as get_body reads it", () => {
  const keys = fc.oneof(
    fc.string(),
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('a\nb', '\\"', "it's", '0', 'true'),
  );
  const values = fc.dictionary(keys, fc.jsonValue({ maxDepth: 3 }), { maxKeys: 5 });
  fc.assert(
    fc.property(values, fc.constantFrom('', '\t'), (value, space) => {
      const text = JSON.stringify(value, null, space);
      const json = read(text);
      for (const item of json.rows(json.openAtFirst())) {
        const selected = [...selectJson(JSON.parse(text), json.pathOf(item))];
        expect(selected.map((each) => each.value)).toEqual([JSON.parse(valueOf(json, item))]);
        expect(json.itemAt(json.valueSpan(item)[0]).id).toBe(item.id);
      }
    }),
  );
});

test('numbers, the order of keys and repeated keys stay as they were sent', () => {
  const json = read('{"b":9007199254740993,"2":1.10,"1" : 1e400,"b":-0}');
  const written = json.childrenOf(json.root).map((item) => `${json.pathOf(item)}=${valueOf(json, item)}`);
  expect(written).toEqual(['$.b=9007199254740993', '$["2"]=1.10', '$["1"]=1e400', '$.b=-0']);
});

test('a prefix that guards against script inclusion is skipped, as in get_body', () => {
  const json = read(`)]}'\n{"a":[1]}`);
  expect(JSON.parse(valueOf(json, json.root))).toEqual(parseJsonBody(json.text));
});

test.each([
  '{"cut": [1,',
  '{"a":1}\n{"a":2}',
  '[1,]',
  '{/* no */}',
  "{'a':1}",
  '[01]',
  `${'['.repeat(9999)}${']'.repeat(9999)}`,
])('case %# is no tree', (text) => expect(indexValues(text)).toBeUndefined());

test('a huge array is split into ranges, and any member can be reached in a few steps', () => {
  const json = read(JSON.stringify({ ids: Array.from({ length: 123_456 }, (_, id) => id) }));
  expect(json.rows(json.openAtFirst()).length).toBeLessThan(300);
  const last = json.itemAt(json.text.indexOf('123455'));
  expect([json.pathOf(last), last.parent?.range, last.parent?.parent?.range]).toEqual([
    '$.ids[123455]',
    [123_400, 123_456],
    [120_000, 123_456],
  ]);
});
