import { changePassword, signIn } from '@harken/contract';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { startTestApp, type TestApp, testCaller } from '../../testing/index.ts';
import { resetPassword } from './recovery.ts';
import { ATTEMPT_LIMITS, networkOf, throttled } from './throttle.ts';

const EMAIL = 'member@example.test';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
beforeEach(async () => {
  await app.services.sql`truncate password_attempts, known_addresses`;
});
afterAll(() => app.close());

const attempt = (email: string, address: string, right = false) =>
  throttled(app.services.db, email, address, async () => right);

/** Makes wrong attempts in parallel, and returns how many of them reached the password check. */
async function checked(count: number, from: (n: number) => [email: string, address: string]): Promise<number> {
  const results = await Promise.allSettled(Array.from({ length: count }, (_, n) => attempt(...from(n))));
  for (const result of results) if (result.status === 'rejected') expect(result.reason).toMatchObject({ status: 429 });
  return results.filter(({ status }) => status === 'fulfilled').length;
}

test('parallel attempts do not beat any of the limits', async () => {
  expect(await checked(80, () => [EMAIL, '192.0.2.1'])).toBe(ATTEMPT_LIMITS.accountFromAddress);
  expect(await checked(80, (n) => [`guess-${n}@example.test`, '192.0.2.2'])).toBe(ATTEMPT_LIMITS.address);
  expect(await checked(80, (n) => ['admin@example.test', `198.51.100.${n}`])).toBe(ATTEMPT_LIMITS.account);
});

test('right passwords are not counted, and do not clear the wrong ones', async () => {
  await checked(ATTEMPT_LIMITS.accountFromAddress - 1, () => [EMAIL, '192.0.2.1']);
  for (let n = 0; n < 5; n += 1) expect(await attempt(EMAIL, '192.0.2.1', true)).toBe(true);
  expect(await checked(5, () => [EMAIL, '192.0.2.1'])).toBe(1);
});

test('guesses from elsewhere do not lock a person out where they have signed in before', async () => {
  await attempt(EMAIL, '192.0.2.1', true);
  await checked(80, (n) => [EMAIL, `198.51.100.${n}`]);
  await expect(attempt(EMAIL, '192.0.2.2', true)).rejects.toMatchObject({ status: 429 });
  expect(await attempt(EMAIL, '192.0.2.1', true)).toBe(true);
});

test('a block ends with its window, which further attempts do not extend', async () => {
  await checked(20, () => [EMAIL, '192.0.2.1']);
  await app.services.sql`update password_attempts set expires_at = now() + interval '100 seconds'`;
  await checked(5, () => [EMAIL, '192.0.2.1']);
  await expect(attempt(EMAIL, '192.0.2.1')).rejects.toSatisfy(({ retryAfter }) => retryAfter <= 100);
  await app.services.sql`update password_attempts set expires_at = now()`;
  expect(await attempt(EMAIL, '192.0.2.1', true)).toBe(true);
});

test('a block holds on every replica and route that takes a password, until a reset', async () => {
  const replica = await startTestApp({ connection: app.services.connection });
  onTestFinished(() => replica.close());
  const person = await app.person();
  const { email, password } = person;
  await checked(20, () => [email, '127.0.0.1']);
  const response = await testCaller(replica.url, { 'x-forwarded-for': '192.0.2.9' }).send(signIn, { email, password });
  expect([response.status, response.headers.get('retry-after')]).toEqual([429, expect.stringMatching(/^\d+$/)]);
  expect((await person.send(changePassword, { currentPassword: password, newPassword: password })).status).toBe(429);
  const reset = await resetPassword(app.services, email, { revokeTokens: false });
  expect((await app.stranger.send(signIn, { email, password: reset.password })).status).toBe(201);
});

test('behind a proxy, the address is the one that the proxy added', async () => {
  const proxied = await startTestApp({ connection: app.services.connection, env: { HARKEN_TRUST_PROXY: '1' } });
  onTestFinished(() => proxied.close());
  await checked(20, () => [EMAIL, '192.0.2.1']);
  const statusFrom = async (chain: string) =>
    (await testCaller(proxied.url, { 'x-forwarded-for': chain }).send(signIn, { email: EMAIL, password: 'wrong' }))
      .status;
  expect([await statusFrom('192.0.2.2, 192.0.2.1'), await statusFrom('192.0.2.1, 192.0.2.2')]).toEqual([429, 401]);
});

test.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:50123', '192.0.2.1'],
  ['2001:db8:0:1:aaaa::1', '2001:db8:0:1::/64'],
  ['[2001:db8:0:1::2]:443', '2001:db8:0:1::/64'],
  ['not an address', 'unknown'],
])('%s counts as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});
