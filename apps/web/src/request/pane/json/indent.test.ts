import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indentJson } from './indent.ts';

test('JSON is indented as JSON.stringify would', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 6 }), fc.constantFrom('', '\t'), (value, space) => {
      expect(indentJson(JSON.stringify(value, null, space))).toBe(JSON.stringify(value, null, 2));
    }),
  );
});

test('long numbers and repeated keys stay as they were sent', () => {
  expect(indentJson('{"id":9007199254740993,"id":1.10}')).toBe('{\n  "id": 9007199254740993,\n  "id": 1.10\n}');
});

test('invalid or truncated JSON is not indented', () => {
  expect(indentJson('{"cut": [1,')).toBeUndefined();
});
