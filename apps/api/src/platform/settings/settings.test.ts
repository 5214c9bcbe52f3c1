import { expect, test } from 'vitest';
import { pathPrefix, readSettings } from './settings.ts';

test('nothing need be set, and an empty variable is unset', () => {
  expect(readSettings({ HARKEN_PORT: '', DATABASE_URL: '', HARKEN_PROXY_PORT: 'off' })).toMatchObject({
    host: '127.0.0.1',
    port: 4280,
    publicUrl: 'http://127.0.0.1:4280',
    databaseUrl: undefined,
    maxUploadBytes: 2 ** 31,
    trustProxy: 0,
  });
});

test.each([
  [{ HARKEN_HOST: '0.0.0.0', HARKEN_PORT: '80' }, 'http://localhost', ''],
  [{ HARKEN_HOST: '::1' }, 'http://[::1]:4280', ''],
  [
    { HARKEN_PUBLIC_URL: 'https://Tools.Example.test:443/a/harken/' },
    'https://tools.example.test/a/harken',
    '/a/harken',
  ],
])('%j is published at %s', (env, publicUrl, prefix) => {
  const settings = readSettings(env);
  expect([settings.publicUrl, pathPrefix(settings)]).toEqual([publicUrl, prefix]);
});

test.each([
  ['HARKEN_HOST', 'http://0.0.0.0'],
  ['HARKEN_PORT', '70000'],
  ['HARKEN_PORT', '80a'],
  ['HARKEN_PUBLIC_URL', 'tools.example.test:8443'],
  ['HARKEN_PUBLIC_URL', 'https://user:password@tools.example.test'],
  ['HARKEN_PUBLIC_URL', 'https://tools.example.test/mcp'],
  ['HARKEN_MAX_UPLOAD_BYTES', '2GB'],
  ['HARKEN_TRUST_PROXY', 'true'],
  ['HARKEN_SECRET', 'too-short'],
  ['HARKEN_ADMIN_EMAIL', 'nobody'],
  ['HARKEN_ADMIN_PASSWORD', 'too-short'],
  ['HARKEN_LOG_LEVEL', 'loud'],
  ['DATABASE_URL', 'mysql://user:password@localhost/harken'],
])('%s=%s is refused by name, without repeating the value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must `));
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test('settings that go together are refused apart', () => {
  expect(() => readSettings({ DATABASE_URL: 'postgres://localhost/harken' })).toThrow(/HARKEN_SECRET is required/);
  expect(() => readSettings({ HARKEN_ADMIN_EMAIL: 'admin@example.test' })).toThrow(/Set both/);
});

test.each(['HARKEN_PRT', 'HARKEN_PROT'])('%s is refused as a misspelling', (name) => {
  expect(() => readSettings({ [name]: '80' })).toThrow('Did you mean HARKEN_PORT?');
});
