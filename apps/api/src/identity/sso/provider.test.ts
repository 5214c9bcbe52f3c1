import { listMembers } from '@harken/contract';
import { expect, onTestFinished, test } from 'vitest';
import { startTestApp } from '../../testing/index.ts';
import { type Behaviour, ENTRA, GOOGLE, startStandIn } from '../../testing/sign-on-stand-ins.ts';

const OTHER = { issuer: 'https://id.corp.test', clientId: 'harken-web', decodesBasic: true, acceptsPost: true };
const ANN = { sub: 'ann', email: 'ann@corp.test', email_verified: true, hd: 'corp.test' };
const TRUSTING = { HARKEN_OIDC_TRUST_EMAIL: 'on' };
const MANY_GROUPS = ['web', 'ops', ...Array.from({ length: 199 }, (_, at) => `group-${at}`)];

async function startWith(behaviour: Behaviour, env: Record<string, string> = {}) {
  const provider = await startStandIn(behaviour);
  const app = await startTestApp({ env: { ...provider.env, HARKEN_OIDC_ALLOWED_DOMAINS: 'corp.test', ...env } });
  onTestFinished(() => app.close());
  const shop = await app.project('shop', await app.person({ serviceAdmin: true }));
  return {
    app,
    signOn: (claims: Record<string, unknown>, userinfo?: Record<string, unknown>) =>
      provider.signOn(app.url, claims, userinfo),
    role: async () =>
      (await shop.admin.call(listMembers, { project: shop.id })).items.find(({ email }) => email === ANN.email)?.role,
  };
}

test.each([
  ['Google', GOOGLE, {}, 'admitted'],
  ['Google, when Basic is forced', GOOGLE, { HARKEN_OIDC_AUTH_METHOD: 'client_secret_basic' }, 'provider'],
  ['a provider that allows only Basic', { ...OTHER, acceptsPost: false }, {}, 'admitted'],
  [
    'a provider with the same fault as Google, with the setting',
    { ...OTHER, decodesBasic: false },
    { HARKEN_OIDC_AUTH_METHOD: 'client_secret_post' },
    'admitted',
  ],
])('sending the client secret to %s', async (_name, behaviour, env, outcome) => {
  expect(await (await startWith(behaviour, env)).signOn(ANN)).toBe(outcome);
});

test("Entra ID's overage claim refuses the sign-on, and changes no role", async () => {
  const env = { ...TRUSTING, HARKEN_OIDC_GROUP_ROLES: 'web=shop:member', HARKEN_OIDC_ADMIN_GROUP: 'ops' };
  const { app, signOn, role } = await startWith(ENTRA, env);
  const admins = () => app.services.sql`select from people where admin_by_group`;
  expect(await signOn({ ...ANN, groups: MANY_GROUPS })).toBe('groups_omitted');
  expect(await signOn({ ...ANN, groups: MANY_GROUPS.slice(0, 200) })).toBe('admitted');
  for (const overage of [{ groups: MANY_GROUPS }, { hasgroups: true }]) {
    expect([await signOn({ ...ANN, ...overage }), await role()]).toEqual(['groups_omitted', 'member']);
    expect(await admins()).toHaveLength(1);
  }
  // A person who is in no group gets no `groups` claim either.
  expect([await signOn(ANN), await role()]).toEqual(['admitted', undefined]);
  expect(await admins()).toHaveLength(0);
});

test.each([
  ['no group is mapped', {}],
  ['app roles are mapped', { HARKEN_OIDC_GROUPS_CLAIM: 'roles', HARKEN_OIDC_GROUP_ROLES: 'web=shop:member' }],
])('an overage does not matter when %s', async (_name, env) => {
  const { signOn } = await startWith(ENTRA, { ...TRUSTING, ...env });
  expect(await signOn({ ...ANN, groups: MANY_GROUPS, hasgroups: true })).toBe('admitted');
});

test('each reason for having no usable address has its own refusal', async () => {
  const { signOn } = await startWith(OTHER);
  expect(await signOn({ sub: 'ann' })).toBe('no_email');
  expect(await signOn({ ...ANN, email: '' })).toBe('no_email');
  expect(await signOn({ ...ANN, email_verified: undefined })).toBe('verification_unknown');
  expect(await signOn({ ...ANN, email_verified: false })).toBe('unverified');
  expect(await signOn({ ...ANN, email_verified: undefined }, { email_verified: true })).toBe('unverified');
  expect(await signOn({ ...ANN, email: '\u212Aim@corp.test' })).toBe('bad_email');
  expect(await signOn({ ...ANN, email: undefined }, ANN)).toBe('admitted');
});
