import { expect, onTestFinished, test, vi } from 'vitest';
import { createTestDatabase, databaseUrl, MIGRATIONS_DIR } from '../../testing/index.ts';
import { connect } from './connect.ts';
import { openDatabase } from './open.ts';

test('replicas that start together migrate once', async () => {
  const connection = { url: databaseUrl(await createTestDatabase()) };
  const replicas = await Promise.all([1, 2, 3].map(() => openDatabase(structuredClone(connection), MIGRATIONS_DIR)));
  expect(await replicas[0].sql`select hash from migrations group by hash having count(*) > 1`).toHaveLength(0);
  expect(await replicas[0].sql`select 1 from people`).toHaveLength(0);
  await Promise.all(replicas.map(({ close }) => close()));
});

test('the raw client reads JSON and times as values, unlike the one that drizzle has changed', async () => {
  const { sql, close } = await openDatabase(await createTestDatabase(), MIGRATIONS_DIR);
  expect((await sql`select now(), ${sql.json({ a: 1 })}::jsonb as json`)[0]).toEqual({
    now: expect.any(Date),
    json: { a: 1 },
  });
  await close();
});

test('a database that a newer version has migrated is refused', async () => {
  const connection = await createTestDatabase();
  const { sql, close } = await openDatabase(connection, MIGRATIONS_DIR);
  await sql`insert into migrations (hash, created_at) select 'later', max(created_at) + 1 from migrations`;
  await close();
  await expect(openDatabase(connection, MIGRATIONS_DIR)).rejects.toThrow(/newer version of Harken/);
});

test('a database that is not UTF-8 is refused', async () => {
  const connection = await createTestDatabase("encoding 'SQL_ASCII' locale 'C' template template0");
  await expect(openDatabase(connection, MIGRATIONS_DIR)).rejects.toThrow(/is SQL_ASCII, and Harken needs UTF8/);
});

test('a failed connection says so, without the password', async () => {
  const missing = { ...(await createTestDatabase()), password: 'made-up-password', database: 'missing' };
  const { message } = await openDatabase({ url: databaseUrl(missing) }, MIGRATIONS_DIR).catch((error) => error);
  expect(message).toMatch(/^Could not connect to Postgres .*Check DATABASE_URL/);
  expect(message).not.toContain(missing.password);
});

test.each([
  ['PGSSLMODE', '', 'prefer'],
  ['PGSSLMODE', 'verify-full', 'verify-full'],
  ['PGSSL', 'verify-full', 'verify-full'],
])('with %s=%s, the TLS mode is %s', (name, value, mode) => {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(connect({ url: 'postgres://harken@127.0.0.1/harken' }).options.ssl).toBe(mode);
});
