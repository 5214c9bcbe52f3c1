import { expect, test } from 'vitest';
import { entry } from '../testing.ts';
import { compareProfiles } from './compare.ts';
import { profilesOf } from './testing.ts';

const get = (path, more) => entry({ url: `https://a.test${path}`, ...more });
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const compare = async (base, head) => compareProfiles(await profilesOf(base, head));
const details = async (base, head) =>
  (await compare(base, head)).changes.filter(({ kind }) => kind !== 'status').map(({ detail }) => detail);
const working = get('/a', { sent: { 'X-Tenant': 'north', 'If-None-Match': '"1"', Cookie: 'sid=1; theme=dark' } });

test('the headers that the failing run did not send are named, whether it is the base or the head', async () => {
  const failing = get('/a', { status: 403, sent: { Cookie: 'theme=dark' } });
  expect(await details([working], [failing])).toEqual([
    'The head got 403, and did not send the cookie `sid`, which the base sent.',
    'The head got 403, and did not send the header `x-tenant`, which the base sent.',
  ]);
  expect(await details([failing], [working])).toContainEqual(expect.stringContaining('The base got 403'));
  expect(await details([working], [get('/a', { sent: { Cookie: 'theme=dark' } })])).toEqual([]);
});

test('a sanitized export shows no missing cookie', async () => {
  const { changes, notes } = await compare([working], [get('/a', { status: 401, sent: { 'X-Tenant': 'north' } })]);
  expect([changes.map(({ kind }) => kind), notes]).toEqual([['status'], [expect.stringContaining('sanitized')]]);
});

test('a missing credential is reported for a file that no browser sanitized', async () => {
  const profiles = await profilesOf([working], [get('/a', { status: 401, sent: { 'X-Tenant': 'north' } })]);
  const kinds = (name) => {
    profiles.head.describe({ creator: { name } });
    return compareProfiles(profiles).changes.map(({ kind }) => kind);
  };
  expect([kinds('WebInspector'), kinds('Playwright')]).toEqual([['status'], ['status', 'cookie']]);
});

test('a reconfigured max-age is a change', async () => {
  const aged = (age) => [get('/a', { received: { 'Cache-Control': `max-age=${age}` } })];
  expect(await details(aged(3600), aged(300))).toEqual([expect.stringContaining('to `max-age=300`')]);
});

test('changed policies are reported, but not nonces, ETags or ages that count down', async () => {
  const answering = (received) => times(5, (n) => get(`/${'abcde'[n]}`, { received }));
  const usual = {
    'Content-Security-Policy': "script-src 'nonce-abc'",
    ETag: '"a"',
    'Cache-Control': 'public, max-age=600',
  };
  const later = {
    'Content-Security-Policy': "script-src 'nonce-xyz'",
    ETag: '"b"',
    'Cache-Control': 'max-age=587, public',
  };
  expect(await details(answering({ ...usual, 'Access-Control-Allow-Origin': '*' }), answering(later))).toEqual([
    'The response header `access-control-allow-origin` is gone; it was `*`. The same applies to 4 more endpoints of this host.',
  ]);
});

test("a cookie's attributes change, or it is no longer set", async () => {
  const setting = (cookie) => [get('/in', { received: { 'Set-Cookie': cookie } })];
  expect(await details(setting('sid=1; Path=/; Max-Age=5'), setting('sid=2; Path=/auth; Max-Age=9'))).toEqual([
    'The cookie `sid` changed from `Path=/` to `Path=/auth`.',
  ]);
  expect(await details(setting('sid=1'), setting('theme=2'))).toEqual(['It no longer sets the cookie `sid`.']);
});
