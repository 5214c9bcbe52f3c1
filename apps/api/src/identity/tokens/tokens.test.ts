import {
  changeMemberRole,
  createToken,
  getCurrentToken,
  listTokens,
  removeMember,
  revokeToken,
} from '@harken/contract';
import { decodeJwt, decodeProtectedHeader, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startTestApp, type TestApp, type TestProject, testCaller } from '../../testing/index.ts';

let app: TestApp;
let project: TestProject;
beforeAll(async () => {
  app = await startTestApp();
  project = await app.project();
});
afterAll(() => app.close());

const use = (jwt: string, { url } = app) =>
  testCaller(url, { authorization: `Bearer ${jwt}` }).call(getCurrentToken, {});

test('a token is a JWT of one project that lasts 90 days', async () => {
  const { id, token } = await project.admin.call(createToken, { name: 'ci', scopes: ['write', 'read', 'read'] });
  const claims = decodeJwt(token);
  expect(decodeProtectedHeader(token)).toEqual({ alg: 'HS256', typ: 'JWT', kid: '1' });
  expect(claims).toMatchObject({
    iss: 'harken',
    aud: 'harken-api',
    jti: id,
    sub: project.admin.id,
    project: project.id,
    scope: 'read write',
  });
  expect((Number(claims.exp) - Number(claims.iat)) / 86_400).toBeCloseTo(90, 1);
  expect(await use(token)).toMatchObject({
    name: 'ci',
    scopes: ['read', 'write'],
    project: { id: project.id, role: 'admin' },
  });
});

test('its expiry can be chosen, but not in the past', async () => {
  const make = (expiresAt: string) => project.admin.call(createToken, { name: 'ci', scopes: ['read'], expiresAt });
  const made = await make('2999-01-01T01:00:00+01:00');
  expect(made.expiresAt).toBe('2999-01-01T00:00:00.000Z');
  await expect(make('2001-01-01T00:00:00Z')).rejects.toMatchObject({ status: 400 });
  await app.services.sql`update tokens set expires_at = now() where id = ${made.id}`;
  await expect(use(made.token)).rejects.toMatchObject({ status: 401 });
});

test('only a JWT with our key, algorithm, issuer and audience is taken', async () => {
  const claims = decodeJwt((await project.admin.token(project)).token);
  const [{ key }] = app.services.keys.signing;
  const sign = (changes = {}, header = {}, secret = key) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'HS256', kid: '1', ...header }).sign(secret);
  await use(await sign());
  await expect(use(await sign({ exp: 1 }))).rejects.toThrow(/has expired/);
  const forged = [
    new UnsecuredJWT(claims).encode(),
    await sign({}, {}, Buffer.alloc(32)),
    await sign({}, { alg: 'HS512' }),
    await sign({}, { kid: '2' }),
    await sign({ iss: 'other' }),
    await sign({ aud: 'other' }),
    await sign({ exp: undefined }),
    await sign({ jti: 'not an id' }),
  ];
  for (const jwt of forged) await expect(use(jwt)).rejects.toMatchObject({ status: 401, code: 'invalid_token' });
});

test("a viewer's token may only read", async () => {
  const viewer = await project.add('viewer');
  await expect(viewer.token(project, ['read', 'write'])).rejects.toMatchObject({ status: 403 });
  expect((await use((await viewer.token(project, ['read'])).token)).scopes).toEqual(['read']);
});

test('demoting, revoking and removing take effect at once, on another replica too', async () => {
  const replica = await startTestApp({ connection: app.services.connection });
  onTestFinished(() => replica.close());
  const member = await project.add('member');
  const [first, second] = [await member.token(project), await member.token(project)];
  expect((await use(first.token, replica)).scopes).toEqual(['read', 'write']);
  await project.admin.call(changeMemberRole, { project: project.id, id: member.id, role: 'viewer' });
  expect((await use(first.token, replica)).scopes).toEqual(['read']);
  await member.call(revokeToken, { id: first.id });
  await expect(use(first.token, replica)).rejects.toMatchObject({ status: 401 });
  await use(second.token, replica);
  await project.admin.call(removeMember, { project: project.id, id: member.id });
  await app.services
    .sql`insert into memberships (project_key, person_id, role) values (${project.key}, ${member.id}, 'member')`;
  await expect(use(second.token, replica)).rejects.toMatchObject({ status: 401 });
});

test("people see and revoke their own tokens, and admins everyone's", async () => {
  const own = await app.project();
  const member = await own.add('member');
  const [ofAdmin, ofMember] = [await own.admin.token(own), await member.token(own)];
  await use(ofMember.token);
  expect((await member.call(listTokens, {})).items).toMatchObject([
    { id: ofMember.id, lastUsedAt: expect.any(String) },
  ]);
  expect((await own.admin.call(listTokens, {})).items).toMatchObject([{ owner: member.email }, { lastUsedAt: null }]);
  await expect(member.call(revokeToken, { id: ofAdmin.id })).rejects.toMatchObject({ status: 404 });
  await app.project(undefined, own.admin);
  expect((await own.admin.send(revokeToken, { id: ofMember.id })).status).toBe(204);
});
