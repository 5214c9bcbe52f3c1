import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { connect } from '../apps/api/src/platform/database/connect.ts';
import { type EmbeddedPostgres, startEmbeddedPostgres } from '../apps/api/src/platform/database/embedded/index.ts';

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
  // Switch off fsync, because this data is deleted after the run. The durability tests start their own servers.
  const sql = connect(server.connection, { max: 1 });
  await sql`alter system set fsync = off`;
  await sql`select pg_reload_conf()`;
  await sql.end();
  project.provide('postgres', server.connection);
  return async () => {
    await server.stop();
    await rm(dataDir, { recursive: true, force: true });
  };
}
