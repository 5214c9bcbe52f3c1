import { describe, expect, test } from 'vitest';
import { readRecorded } from '../../import/recording/live.ts';
import { type EntrySketch, entry } from '../../testing.ts';
import {
  type Edits,
  editRequest,
  FreshValues,
  resumptionOf,
  type SecretScope,
  scopeOfRequest,
  sendableOf,
} from './index.ts';

const [A, B] = ['REDACTED_secret_0123456789ab', 'REDACTED_password_ba9876543210'];
const SHOP = 'https://api.shop.test';
const FORM = 'application/x-www-form-urlencoded';
const ALL: SecretScope = { secrets: 'all' };

const read = (sketch: EntrySketch) => readRecorded(entry(sketch), 10_000);
const order = (sketch: EntrySketch = {}) =>
  read({
    url: `${SHOP}/orders?key=${A}`,
    sent: { Authorization: `Bearer ${A}`, 'Content-Type': 'application/json', Cookie: `sid=${A}; theme=dark` },
    post: `{"user":{"password":"${B}"},"count":1}`,
    received: { 'Set-Cookie': `sid=${A}` },
    ...sketch,
  });

test.each<[Edits, SecretScope['secrets']]>([
  [{}, 'all'],
  [{ url: `${SHOP}/orders?page=2&key=${A}`, headers: { Cookie: `theme=light; sid=${A}` } }, 'all'],
  [{ body: `{"count":2,"user":{"password":"${B}"}}` }, 'all'],
  [{ body: '', removeHeaders: ['cookie'] }, 'all'],
  [{ method: 'PUT' }, 'header credentials'],
  [{ url: `${SHOP}/other` }, 'header credentials'],
  [{ headers: { 'X-Original-URL': '/other' } }, 'header credentials'],
  [{ method: 'TRACE' }, 'none'],
  [{ origin: 'http://api.shop.test' }, 'none'],
  [{ url: `${SHOP}\\@other.test/orders` }, 'none'],
  [{ headers: { 'X-Forwarded-Host': 'other.test' } }, 'none'],
  [{ headers: { 'X-Note': A } }, 'none'],
  [{ headers: { 'Content-Type': 'text/plain' } }, 'none'],
  [{ url: `${SHOP}/orders?q=${A}` }, 'none'],
  [{ body: `{"user":{"name":"${B}"}}` }, 'none'],
  [{ body: `{"user":{"password":"${B}"},"${B}":1}` }, 'none'],
])('after the edits %j, the secrets that may be restored are: %s', async (edits, secrets) => {
  const original = await order();
  expect(scopeOfRequest(original, editRequest(original, edits)).secrets).toBe(secrets);
});

test("a form's other fields can be edited", async () => {
  const form = await order({ sent: { 'Content-Type': FORM }, post: `user=ada&password=${B}`, postType: FORM });
  const reach = (body: string) => scopeOfRequest(form, editRequest(form, { body })).secrets;
  expect([reach(`user=bob&password=${B}`), reach(`user=${B}`)]).toEqual(['all', 'none']);
});

test('a secret is escaped for its place, and a handle without a known secret is sent unchanged', async () => {
  const { url, headers, body } = sendableOf(await order(), () => 'a"b;c');
  expect(url).toBe(`${SHOP}/orders?key=a%22b%3Bc`);
  expect(headers).toContainEqual(['Cookie', 'sid=a"b%3Bc; theme=dark']);
  expect(JSON.parse(String(body))).toMatchObject({ user: { password: 'a"b;c' } });
  const xml = await read({ post: `<a><b>${A}</b><c>${B}</c></a>`, postType: 'text/xml' });
  expect(String(sendableOf(xml, (handle) => (handle === A ? '<' : undefined)).body)).toBe(
    `<a><b>&#60;</b><c>${B}</c></a>`,
  );
});

test("a URL's login becomes a header", async () => {
  const request = sendableOf(await read({ url: `https://ada:${B}@api.shop.test/` }), () => 'p@ss');
  expect(request).toMatchObject({ url: `${SHOP}/`, headers: [['Authorization', `Basic ${btoa('ada:p@ss')}`]] });
});

describe('resuming a paused request', () => {
  const resume = async (stage: 'request' | 'response', edits: Edits, sketch?: EntrySketch) =>
    resumptionOf(await order(sketch), stage, edits, () => 'real')?.changes;

  test('lists only the parts that change', async () => {
    expect(await resume('request', { headers: { 'X-Debug': '1' } })).toEqual({ headers: [0, 1, 2, ['X-Debug', '1']] });
    expect(await resume('response', { status: 503, body: 'down' })).toEqual({
      status: 503,
      headers: [0],
      body: 'down',
    });
  });

  test('sends handles where secrets may no longer be sent', async () => {
    expect(await resume('request', { method: 'PUT' })).toMatchObject({
      url: `${SHOP}/orders?key=${A}`,
      headers: [0, 1, 2],
      body: expect.stringContaining(B),
    });
    expect(await resume('response', { body: A })).toEqual({ headers: [['Set-Cookie', `sid=${A}`]], body: A });
    expect(
      await resume('response', { headers: { 'X-Note': A } }, { body: Buffer.from([0, 255]), type: 'image/png' }),
    ).toBeUndefined();
  });
});

describe('fresh values from a replayed response', () => {
  async function carriedBy(recorded: EntrySketch, live: EntrySketch): Promise<FreshValues> {
    const carried = new FreshValues();
    carried.take(await read(recorded), await read(live));
    return carried;
  }

  test.each<[EntrySketch, EntrySketch, string | undefined]>([
    [{ body: `{"all":[{"token":"${A}"}]}` }, { body: '{"id":2,"all":[{"token":"new"}]}' }, 'new'],
    [{ body: `<input name="csrf" value="${A}">` }, { body: '<input name="csrf" value="n&amp;w">' }, 'n&w'],
    [{ received: { Location: `/cb?code=${A}&a=1` } }, { received: { Location: '/cb?code=n%2Fw&a=1' } }, 'n/w'],
    [{ received: { 'Set-Cookie': `xsrf=${A}; Path=/` } }, { received: { 'Set-Cookie': 'xsrf=new' } }, 'new'],
    [
      {
        received: { 'Set-Cookie': `xsrf=${A}` },
        response: { _spellings: [{ identity: A.slice(-12), spelling: 'percent' }] },
      },
      { received: { 'Set-Cookie': 'xsrf=n%2Bw%3D' } },
      'n+w=',
    ],
    [{ body: `{"token":"${A}"}` }, { body: '{"token":"is missing"}', status: 401 }, undefined],
  ])('are found where %j had a handle', async (recorded, live, value) => {
    expect((await carriedBy(recorded, live)).valueFor(A, SHOP, ALL)).toBe(value);
  });

  test('are sent where the recorded value was sent, or else only to the origin that issued them', async () => {
    const sketch = (value: string) => ({ body: `{"token":"${value}"}`, received: { 'Set-Cookie': `sid=${value}` } });
    const carried = await carriedBy(sketch(A), sketch('new'));
    const [elsewhere, edited] = [`${SHOP}:8443`, { secrets: 'none', ownSecrets: 'all' } as const];
    expect(carried.valueFor(A, elsewhere, ALL)).toBe('new');
    expect([SHOP, elsewhere].map((url) => carried.valueFor(A, url, edited))).toEqual(['new', undefined]);
    expect(carried.valueFor(A, SHOP, { secrets: 'none' })).toBeUndefined();
    expect(carried.withCookies(SHOP, [['cookie', 'sid=old; a=1']], edited)).toEqual([['Cookie', 'a=1; sid=new']]);
    expect(carried.withCookies(elsewhere, [], edited)).toEqual([]);
  });
});
