import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { schemaOf } from './json-schema.ts';
import { addSample, emptyShape, mergeShape, parseSample } from './shape.ts';

function shapeOf(samples, places = 10_000) {
  const [shape, budget] = [emptyShape(), { places }];
  for (const sample of samples) addSample(shape, sample, budget);
  return shape;
}

test('keys are counted, and give required, nullable and formats', () => {
  const shape = shapeOf([
    { id: 1, at: '2026-01-01T00:00:00Z', mail: 'a@shop.test', tags: [], note: null },
    { id: 1.5, at: '2026-01-02T00:00:00+01:00', mail: 'none', tags: ['a'], note: 'b', sha256: true },
  ]);
  expect(shape.object.keys.note).toEqual({ count: 2, null: 1, string: { count: 1 } });
  expect(schemaOf(shape)).toEqual({
    type: 'object',
    required: ['id', 'at', 'mail', 'tags', 'note'],
    properties: {
      id: { type: 'number' },
      at: { type: 'string', format: 'date-time' },
      mail: { type: 'string' },
      tags: { type: 'array', items: { type: 'string' } },
      note: { type: ['string', 'null'] },
      sha256: { type: 'boolean' },
    },
  });
});

test('an object keyed by ids, or by very many words, is a map', () => {
  const map = { type: 'object', additionalProperties: { type: 'integer' } };
  expect(schemaOf(shapeOf([{ 17: 1 }, {}, { cus_9s6XKzkNRiz8i3: 2, '2026-01-01': 3 }]))).toEqual(map);
  const words = Array.from({ length: 400 }, (_, n) => ({ [String.fromCodePoint(0x4e00 + n)]: n }));
  expect(schemaOf(shapeOf(words))).toEqual(map);
  const halves = shapeOf(words.slice(0, 200));
  mergeShape(halves, shapeOf(words.slice(200)));
  expect(schemaOf(halves)).toEqual(map);
});

test('a value that is too deep or over the budget has an unknown shape', () => {
  expect(schemaOf(shapeOf([{ a: { b: 1, c: 2 } }], 2)).properties).toEqual({ a: {} });
  expect(JSON.stringify(shapeOf([parseSample(`${'['.repeat(900)}${']'.repeat(900)}`)])).length).toBeLessThan(2000);
});

test('a key that is named like a property of Object is treated as data', () => {
  const stored = JSON.parse(JSON.stringify(shapeOf([parseSample('{"__proto__":1,"constructor":2.0}')])));
  expect(JSON.stringify(schemaOf(stored).properties)).toBe(
    '{"__proto__":{"type":"integer"},"constructor":{"type":"number"}}',
  );
});

test('merging shapes equals adding their samples, and each sample fits the schema', () => {
  const key = fc.constantFrom('a', 'b', '17');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, 1, 1.5, 'a', '2026-01-01'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(fc.array(value), fc.array(value), (first, second) => {
      const merged = shapeOf(first);
      mergeShape(merged, JSON.parse(JSON.stringify(shapeOf(second))));
      expect(merged).toEqual(shapeOf([...first, ...second]));
      const schema = z.fromJSONSchema(schemaOf(merged));
      for (const sample of [...first, ...second]) expect(schema.safeParse(sample).error).toBeUndefined();
    }),
  );
});
