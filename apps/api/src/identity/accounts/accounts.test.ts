import {
  changePassword,
  completeSetup,
  getCurrentToken,
  getMe,
  getSetupStatus,
  signIn,
  signOut,
} from '@harken/contract';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startTestApp, type TestApp, type TestOptions, testCaller } from '../../testing/index.ts';
import { hashPassword, verifyPassword } from './passwords.ts';
import { resetPassword } from './recovery.ts';
import { startSession } from './sessions.ts';
import { prepareSetup } from './setup.ts';

const ADMIN = { email: 'admin@example.test', password: 'a long enough password' };

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

const holderOf = ({ url }: TestApp, response: Response) =>
  testCaller(url, { cookie: response.headers.get('set-cookie')?.split(';')[0] ?? '' });

async function freshApp(options?: TestOptions): Promise<TestApp> {
  const fresh = await startTestApp(options);
  onTestFinished(() => fresh.close());
  return fresh;
}

describe('setup', () => {
  test('the link makes one admin, with a project, however many race for it', async () => {
    const fresh = await freshApp();
    const code = (await prepareSetup(fresh.services))?.split('/setup#')[1] ?? '';
    expect(await fresh.stranger.call(getSetupStatus, {})).toEqual({ needed: true, passwords: true });
    await expect(fresh.stranger.call(completeSetup, { ...ADMIN, code: 'guess' })).rejects.toMatchObject({
      status: 403,
    });
    await expect(fresh.stranger.call(completeSetup, { ...ADMIN, code, password: 'short' })).rejects.toThrow(
      /at least 12/,
    );

    const racers = await Promise.all(
      [1, 2, 3].map((n) => fresh.stranger.send(completeSetup, { ...ADMIN, code, email: `admin-${n}@example.test` })),
    );
    const [winner, ...others] = racers.toSorted((a, b) => a.status - b.status);
    expect(others.map(({ ok }) => ok)).toEqual([false, false]);
    expect(await holderOf(fresh, winner).call(getMe, {})).toMatchObject({
      serviceAdmin: true,
      projects: [{ name: 'default', role: 'admin' }],
    });
    expect(await fresh.stranger.call(getSetupStatus, {})).toEqual({ needed: false, passwords: true });
    expect(await prepareSetup(fresh.services)).toBeUndefined();
  });

  test('an old link is refused', async () => {
    const fresh = await freshApp();
    const code = (await prepareSetup(fresh.services))?.split('#')[1] ?? '';
    await fresh.services.sql`update setup_codes set expires_at = now()`;
    await expect(fresh.stranger.call(completeSetup, { ...ADMIN, code })).rejects.toMatchObject({
      code: 'invalid_setup_code',
    });
  });

  test('the settings make the first admin, and never change one', async () => {
    const fresh = await freshApp({
      env: { HARKEN_ADMIN_EMAIL: 'Admin@Example.test', HARKEN_ADMIN_PASSWORD: ADMIN.password },
    });
    const { services } = fresh;
    expect(await prepareSetup(services)).toBeUndefined();
    await prepareSetup({
      ...services,
      settings: { ...services.settings, admin: { ...ADMIN, password: 'another long password' } },
    });
    expect(await fresh.stranger.call(signIn, ADMIN)).toMatchObject({ email: ADMIN.email, serviceAdmin: true });
  });
});

describe('a session', () => {
  test('is a cookie that scripts cannot read and the database does not hold', async () => {
    const { email, password } = await app.person();
    const response = await app.stranger.send(signIn, { email: ` ${email.toUpperCase()} `, password });
    const code = /^harken_session=([\w-]{43}); Max-Age=1209600; Path=\/; HttpOnly; SameSite=Lax$/.exec(
      response.headers.get('set-cookie') ?? '',
    )?.[1];
    expect(code).toBeDefined();
    expect(await holderOf(app, response).call(getMe, {})).toMatchObject({ email });
    expect(JSON.stringify(await app.services.sql`select encode(code_hash, 'escape') from sessions`)).not.toContain(
      code,
    );
  });

  test('ends at sign-out, and with its time', async () => {
    const [leaver, idler] = [await app.person(), await app.person()];
    expect((await leaver.send(signOut, {})).headers.get('set-cookie')).toMatch(/^harken_session=;/);
    await app.services.sql`update sessions set expires_at = now() where person_id = ${idler.id}`;
    for (const person of [leaver, idler]) await expect(person.call(getMe, {})).rejects.toMatchObject({ status: 401 });
  });

  test('does not start on a password that changed while it was checked', async () => {
    const { id } = await app.person();
    await expect(startSession(app.services.db, { id, passwordHash: 'the earlier one' })).rejects.toMatchObject({
      status: 401,
    });
  });
});

describe('a password', () => {
  test('that is wrong gets the same answer as an unknown address', async () => {
    const { email } = await app.person();
    const answer = async (to: string) => {
      const response = await app.stranger.send(signIn, { email: to, password: 'wrong' });
      return [response.status, await response.text(), response.headers.get('set-cookie')];
    };
    expect(await answer(email)).toEqual([401, expect.stringContaining('wrong_password'), null]);
    expect(await answer('nobody@example.test')).toEqual(await answer(email));
  });

  test('is not taken from a URL', async () => {
    const { email, password } = await app.person();
    const response = await app.stranger.fetch(
      `/api/v1/sessions?${new URLSearchParams({ email, password }).toString()}`,
      { method: 'POST' },
    );
    expect(response.status).toBe(400);
  });

  test('is salted, and matches however its accents were composed', async () => {
    const hash = await hashPassword('caf\u00e9 au lait');
    expect(hash).not.toBe(await hashPassword('caf\u00e9 au lait'));
    expect([await verifyPassword('cafe\u0301 au lait', hash), await verifyPassword('cafe au lait', hash)]).toEqual([
      true,
      false,
    ]);
  });

  test('changes only with the current one, and that ends the other sessions', async () => {
    const person = await app.person();
    const { email, password } = person;
    const elsewhere = holderOf(app, await app.stranger.send(signIn, { email, password }));
    await expect(
      person.call(changePassword, { currentPassword: 'wrong', newPassword: ADMIN.password }),
    ).rejects.toMatchObject({ status: 403 });
    await person.call(changePassword, { currentPassword: password, newPassword: ADMIN.password });
    const responses = [
      await person.send(getMe, {}),
      await elsewhere.send(getMe, {}),
      await app.stranger.send(signIn, { email, password }),
      await app.stranger.send(signIn, { email, password: ADMIN.password }),
    ];
    expect(responses.map(({ status }) => status)).toEqual([200, 401, 401, 201]);
  });

  test('that is reset ends every session, and the tokens if asked', async () => {
    const project = await app.project();
    const { admin } = project;
    const token = await admin.token(project);
    const { email, password } = await resetPassword(app.services, admin.email, { revokeTokens: false });
    const responses = [
      await admin.send(getMe, {}),
      await token.send(getCurrentToken, {}),
      await app.stranger.send(signIn, { email, password }),
    ];
    expect(responses.map(({ status }) => status)).toEqual([401, 200, 201]);
    expect(await resetPassword(app.services, email, { revokeTokens: true })).toMatchObject({ revokedTokens: 1 });
    expect((await token.send(getCurrentToken, {})).status).toBe(401);
  });
});
