import { expect, test } from 'vitest';
import { truncate } from '../text.ts';
import { describe } from './describe.ts';
import { logText } from './log.ts';

const logged = (...values: unknown[]) => logText(values.map((value) => describe(value, false)));

test('a console call is formatted as in a browser console', () => {
  expect(logged('%c%s has %d%%', 'color: red', 'cart', 3, { a: [1] })).toBe('cart has 3% {"a":[1]}');
  expect(logged('50%s', undefined, null, new TypeError('no "id"'))).toBe('50undefined null TypeError: no "id"');
  expect(logged('100%% and %s')).toBe('100%% and %s');
});

test('every kind of value can be serialized', () => {
  const loop = { big: 1n, nan: Number.NaN, when: new Date(0), map: new Map([['a', new Set([1])]]), run: logged };
  Object.assign(loop, { self: loop });
  expect(JSON.parse(describe(loop, true).text)).toEqual({
    big: '1',
    nan: 'NaN',
    when: '1970-01-01T00:00:00.000Z',
    map: [['a', [1]]],
    run: '[function logged]',
    self: '[circular]',
  });
  expect(describe(new Uint8Array(1e7), true)).toMatchObject({ isCut: true });
});

test('a log runs no getter', () => {
  const counter = {
    reads: 0,
    get next() {
      return ++this.reads;
    },
  };
  expect([logged(counter), describe(counter, true).text]).toEqual([
    '{"reads":0,"next":"[getter]"}',
    '{"reads":0,"next":1}',
  ]);
});

test('text is never truncated in the middle of a possible secret', () => {
  expect(truncate('sent k8Hq2ZpX7vLm4NcR9tYb', 15)).toBe('sent …');
});
