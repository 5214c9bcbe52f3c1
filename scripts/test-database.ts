import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestProject } from 'vitest/node';
import { connect } from '../apps/api/src/platform/database/connect.ts';
import { type EmbeddedPostgres, startEmbeddedPostgres } from '../apps/api/src/platform/database/embedded/index.ts';
import { openDatabase } from '../apps/api/src/platform/database/open.ts';

const MIGRATIONS_DIR = fileURLToPath(new URL('../apps/api/migrations', import.meta.url));

declare module 'vitest' {
  interface ProvidedContext {
    postgres: EmbeddedPostgres['connection'];
  }
}

/**
 * Starts one Postgres for the whole test run. A test gets its connection from `inject('postgres')` and creates its own
 * database.
 */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const dataDir = await mkdtemp(join(tmpdir(), 'harken-test-'));
  const server = await startEmbeddedPostgres(dataDir);
  const sql = connect(server.connection, { max: 1 });
  // This data is deleted after the run, so it needs no durability or upkeep. The durability tests start their own servers.
  for (const setting of ['fsync', 'full_page_writes', 'synchronous_commit', 'autovacuum'])
    await sql.unsafe(`alter system set ${setting} = off`);
  await sql`select pg_reload_conf()`;
  await sql`create database migrated`;
  await sql.end();
  const template = await openDatabase({ ...server.connection, database: 'migrated' }, MIGRATIONS_DIR);
  await template.close();
  project.provide('postgres', server.connection);
  return async () => {
    await server.stop();
    await rm(dataDir, { recursive: true, force: true });
  };
}
