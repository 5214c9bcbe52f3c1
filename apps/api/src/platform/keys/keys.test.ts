import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startTestApp, TEST_SECRET, type TestApp } from '../../testing/index.ts';
import { openKeys } from './keyring.ts';
import { open, randomKey, seal } from './seal.ts';
import { loadSecretFile } from './secret-file.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

test('a sealed value opens only whole, with its key and in its place', () => {
  const key = randomKey();
  const sealed = seal(key, 'a value', 'here');
  expect(open(key, sealed, 'here').toString()).toBe('a value');
  expect(seal(key, 'a value', 'here')).not.toEqual(sealed);
  expect(() => open(key, sealed, 'there')).toThrow(/authenticate/);
  expect(() => open(randomKey(), sealed, 'here')).toThrow(/authenticate/);
  expect(() => open(key, sealed.subarray(0, -1), 'here')).toThrow(/authenticate/);
});

test('each project has one key for handles, whoever asks first, and it is stored wrapped', async () => {
  const { db, sql, keys } = app.services;
  const replica = await openKeys(db, TEST_SECRET);
  const [north, south] = [await app.project(), await app.project()];
  const [first, second, other] = await Promise.all([
    keys.handleKey(north.key),
    replica.handleKey(north.key),
    keys.handleKey(south.key),
  ]);
  expect(first).toEqual(second);
  expect(first).not.toEqual(other);
  expect(replica.signing).toEqual(keys.signing);
  expect(replica.unwrap(keys.wrap(first, 'here'), 'here')).toEqual(first);
  expect(await sql`select 1 from handle_keys where position(${first} in wrapped) > 0`).toHaveLength(0);
});

test('another secret is refused by name', async () => {
  await expect(openKeys(app.services.db, 'another made-up secret')).rejects.toThrow(/^HARKEN_SECRET does not open/);
});

test('a generated secret is kept, for its owner alone', async () => {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'harken-secret-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  expect(await loadSecretFile(dataDir)).toBe(await loadSecretFile(dataDir));
  expect((await stat(path.join(dataDir, 'secret'))).mode & 0o777).toBe(0o600);
});
