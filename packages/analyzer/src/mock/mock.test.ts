import { expect, test } from 'vitest';
import { CASES } from './cases.ts';
import {
  answerOf,
  clears,
  compileMatcher,
  expectationOf,
  HandleKeys,
  incomingOf,
  matcherOf,
  matcherRedactor,
  nearest,
  redactExpectation,
  rejectPatternsOnSecrets,
  restoreSecrets,
} from './index.ts';
import { matcherOfListed } from './literal.ts';
import { keys, received } from './testing.ts';

const handleKeys = new HandleKeys(keys);
const redactsTo = (literal: string, text: string) => handleKeys.redactsTo(literal, text);

test.each(CASES)('%j matches as in MockServer', async (written, matching, others) => {
  const matcher = compileMatcher(matcherOf(written));
  rejectPatternsOnSecrets(matcherOf(written), keys);
  for (const sent of [...matching, ...others])
    expect(matcher.misses(await received(sent), redactsTo).length === 0, JSON.stringify(sent)).toBe(
      matching.includes(sent),
    );
});

test('a wrong header is a nearer miss than a wrong method, and a similar path is nearer than a different one', async () => {
  const request = await received('/orders/12');
  const fieldOf = (...matchers) =>
    nearest(matchers.map((matcher) => ({ matcher, misses: compileMatcher(matcher).misses(request) })))?.matcher;
  expect(fieldOf({ method: 'PUT' }, { headers: { a: ['1'] } })).toEqual({ headers: { a: ['1'] } });
  expect(fieldOf({ method: 'OPTIONS' }, { path: '/health' }, { path: '/orders/13' })).toEqual({ path: '/orders/13' });
});

test('a closer guess at a token in a path does not count as a nearer miss', async () => {
  const { misses } = compileMatcher({ path: '/hooks/made-up-7Qx2Lm9Zt4Vb8Rc1' });
  const weightOf = async (guess: string) => misses(await received(`/hooks/${guess}`))[0].weight;
  expect(await weightOf('made-up-7Qx2aaaaaaaaaaaa')).toBe(await weightOf('aaaaaaaaaaaaaaaaaaaaaaaa'));
});

test('clearing removes the same expectations as in MockServer', () => {
  const all = [
    { path: '/a', method: 'POST' },
    { path: '/a/.*' },
    {},
    { path: '/a', headers: { h: ['v.*'] } },
    { path: '/a', body: { a: 1, b: 2 } },
  ];
  const cleared = (matcher) => all.flatMap((expected, at) => (clears(matcher, expected) ? [at] : []));
  expect(
    [
      { path: '/a', method: 'GET' },
      { path: '/a/b' },
      { path: '!/a' },
      { headers: { h: ['vv'] } },
      { body: { a: 1 } },
    ].map(cleared),
  ).toEqual([[2, 3, 4], [1, 2], [1, 2], [3], [4]]);
});

test('clearing finds an expectation by a whole secret, and not by a part of it', () => {
  const expected = { headers: { 'x-api-key': ['hunter2'] }, body: 'user=a&password=hunter2' };
  const matchers = [
    { headers: { 'x-api-key': ['hunter2'] } },
    { body: 'user=a&password=hunter2' },
    { headers: { 'x-api-key': ['hunter3'] } },
    { headers: { '.*': ['h.*'] } },
    { body: { type: 'REGEX', regex: '.*=hu.*' } },
    { body: { type: 'STRING', string: '=hu', subString: true } },
  ];
  const redacted = matcherRedactor(keys);
  expect(matchers.filter((matcher) => clears(redacted(matcher), redacted(expected)))).toEqual(matchers.slice(0, 2));
});

test.each([
  { body: { type: 'JSON_PATH', value: "$[?(@.password == 'hunter2')]" } },
  { body: { type: 'JSON_PATH', value: `$[?(@['password'] != "hunter2")]` } },
  { body: { type: 'XPATH', value: "//password[.='hunter2']" } },
  { headers: [{ name: { value: 'x-api-key', optional: true }, values: ['hunter2'] }] },
])('%j is shown without its secret', (httpRequest) => {
  const stored = expectationOf({ id: 'a', httpRequest, httpResponse: {} });
  const shown = redactExpectation(stored, keys);
  expect(JSON.stringify(shown)).not.toContain('hunter2');
  expect(restoreSecrets(shown, stored, keys)).toEqual(stored);
});

test('a pattern that looks for a secret in a body is refused, and one that matches any value is accepted', () => {
  const check =
    (type, value, more = {}) =>
    () =>
      rejectPatternsOnSecrets(matcherOf({ body: { type, value, ...more } }), keys);
  expect(check('REGEX', '.*password=hunter2.*')).toThrow('httpRequest.body');
  expect(check('STRING', 'password=hunter2', { subString: true })).toThrow('httpRequest.body');
  expect(check('XPATH', "/login[password='hunter2']")).toThrow('httpRequest.body');
  for (const regex of ['.*password=.*scope=read', '.*"password":"[^"]+".*', '(.*&)?show_password=true(&.*)?'])
    expect(check('REGEX', regex)).not.toThrow();
});

test("an edit cannot move a matcher's secret, and a pattern is shown unchanged", () => {
  const secret = 'made-up-7Qx2Lm9Zt4Vb8Rc1';
  const httpRequest = {
    path: `/a?token=${secret}`,
    cookies: { sid: secret },
    queryStringParameters: [{ name: 'token', values: [secret] }],
    headers: { authorization: ['Bearer .*'] },
  };
  const stored = expectationOf({
    id: 'a',
    httpRequest,
    httpResponse: { body: { type: 'BINARY', value: btoa(`\0${secret}`) } },
  });
  const shown = redactExpectation(stored, keys);
  expect(JSON.stringify(shown) + Buffer.from(answerOf(shown).body).toString()).not.toContain(secret);
  expect(shown.httpRequest.headers).toEqual(httpRequest.headers);
  expect(restoreSecrets(shown, stored, keys)).toEqual(stored);
  const plain = { ...stored, httpResponse: {} };
  expect(
    JSON.stringify(
      restoreSecrets(
        { ...plain, httpRequest: {}, httpResponse: { body: JSON.stringify(shown.httpRequest) } },
        plain,
        keys,
      ),
    ),
  ).not.toContain(secret);
});

test("an external MockServer's log is read in each of its forms", () => {
  const bodyOf = (body) => Buffer.from(incomingOf({ body }, '').body).toString();
  expect(['a', { type: 'JSON', json: { a: 1 } }, { base64Bytes: 'YQ==' }, [1]].map(bodyOf)).toEqual([
    'a',
    '{"a":1}',
    'a',
    '[1]',
  ]);
  expect(incomingOf({ path: '/a', queryStringParameters: { q: ['a b'] } }, 'http://m.test').url).toBe(
    'http://m.test/a?q=a+b',
  );
});

test.each([
  { path: 'a\\b{g}' },
  { path: '\\N{SPACE}' },
  { path: 'a{1}{2}' },
  { path: 'a$.*' },
  { body: { type: 'JSON_PATH', jsonPath: '$[?(@.a =~ /é/i)]' } },
])('%j is refused, since Java reads it differently', (matcher) => {
  expect(() => compileMatcher(matcher)).toThrow('not supported by the built-in mock');
});

test('the matcher for a listed request has its stable parameters and its operation, as literals', () => {
  const listed = {
    method: 'POST',
    path: '/a(b)/REDACTED_token_0123456789ab',
    queryStringParameters: { q: ['a+b', 'lo…'], _: ['1'], key: ['REDACTED_key_0123456789ab'] },
    body: '{"operationName":"Cart","query":"que…',
    timestamp: null,
  };
  expect(matcherOfListed(listed)).toEqual({
    method: 'POST',
    path: '/a\\(b\\)/[^/]+',
    queryStringParameters: { q: ['a\\+b', 'lo.*'] },
    body: { type: 'JSON', json: { operationName: 'Cart' } },
  });
});
