import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFilter } from './index.ts';
import { allFilters, filterValue } from './term.ts';
import { describeFilter, endOfFault, FILTER_KEYS, keysStarting, slotAt } from './typing.ts';

test.each([
  ['', 'Every request'],
  ['orders', 'Requests where the URL contains “orders”'],
  [
    'status:>=400 -domain:*.cdn.test',
    'Requests where the status is at least 400 and the host does not match “*.cdn.test”',
  ],
  ['duration:100..2s', 'Requests where the duration is from 100 ms to 2s'],
  ['-(is:failed OR method:PUT)', 'Requests where the request did not fail and the method is not “PUT”'],
  [
    '/a\\d/ (size:<5 OR -cookie-name:sid)',
    'Requests where the URL matches /a\\d/ and (the size is under 5 bytes or the request sends no cookie “sid”)',
  ],
  ['--is:from-cache', 'Requests where the response came from a cache'],
])('%j is described', (filter, words) => {
  expect(describeFilter(parseFilter(filter))).toBe(words);
});

test.each(FILTER_KEYS)(
  'the values that $name offers are valid, and are described differently when negated',
  ({ name, example, offers = [] }) => {
    const texts = [example, ...offers].flatMap((value) => [`${name}:${value}`, `-${name}:${value}`]);
    expect(new Set([...texts].map((text) => describeFilter(parseFilter(text)))).size).toBe(new Set(texts).size);
  },
);

test.each([
  ['|', ['', '', undefined]],
  ['a -sta|', ['sta', 'sta', undefined]],
  ['(dom|ain:x)', ['dom', 'domain:', undefined]],
  ['a | b', ['', '', undefined]],
  ['method:|', ['', '', 'method']],
  ['x Domain:ap|i.test y', ['ap', 'api.test', 'domain']],
  ['path:"a b|', ['a b', '"a b', 'path']],
  ['body:"a status:|" x', ['a status:', '"a status:"', 'body']],
  ['"sta|', undefined],
  ['nothing:a|', undefined],
])('the slot in %j', (marked, wanted) => {
  const text = marked.replace('|', '');
  const slot = slotAt(text, marked.indexOf('|'));
  expect(slot && [slot.typed, text.slice(slot.from, slot.to), slot.key?.name]).toEqual(wanted);
});

test('keys complete by their start, then by a later word', () => {
  expect(keysStarting('COOK').map(({ name }) => name)).toEqual(['cookie-name', 'set-cookie-name', 'set-cookie-domain']);
});

test.each([
  ['a staus:500 b', 'staus:'],
  ['duration:>soon b', '>soon'],
  ['x body:"never closed', '"never closed'],
  ['url:/(?=a b)/ c', '/(?=a b)/'],
  ['(a b', '('],
])('the invalid term in %j is %j', (text, marked) => {
  expect.assertions(1);
  try {
    parseFilter(text);
  } catch ({ position }) {
    expect(text.slice(position - 1, endOfFault(text, position))).toBe(marked);
  }
});

test('any text written as a value is read back as that text', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'ai/ "\\():-OR'.split('')), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(awkward, (text) => {
      const words = describeFilter(parseFilter(`url:${filterValue(text)} path:/`));
      expect(words).toBe(`Requests where the URL contains “${text}” and the path contains “/”`);
    }),
    { seed: 7, numRuns: 2000 },
  );
});

test('joined filters keep their own alternatives', () => {
  expect(allFilters('a OR b', undefined, ' ', false, 'is:failed')).toBe('(a OR b) is:failed');
  expect(allFilters('a OR b')).toBe('a OR b');
});
