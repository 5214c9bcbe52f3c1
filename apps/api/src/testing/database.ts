import { randomUUID } from 'node:crypto';
import { inject } from 'vitest';
import { type Connection, connect } from '../platform/database/connect.ts';
import type { EmbeddedPostgres } from '../platform/database/embedded/index.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgres: EmbeddedPostgres['connection'];
  }
}

/** Creates an empty database on the test run's Postgres. It is deleted when the run ends. */
export async function createTestDatabase(options = ''): Promise<Connection> {
  const server = inject('postgres');
  const database = `test_${randomUUID().replaceAll('-', '')}`;
  const sql = connect(server, { max: 1 });
  try {
    await sql.unsafe(`create database ${database} ${options}`);
  } finally {
    await sql.end();
  }
  return { ...server, database };
}

/** Creates a database that already has the schema. Copying the template is much quicker than running the migrations. */
export const createMigratedDatabase = (): Promise<Connection> =>
  createTestDatabase('template migrated strategy file_copy');

/** Writes a connection as a DATABASE_URL. The host goes in a parameter, because it may be the folder of a socket. */
export function databaseUrl({ host = '', port, username, password, database }: Connection): string {
  const user = [username, password].filter(Boolean).join(':');
  return `postgres://${user}@localhost:${port}/${database}?host=${encodeURIComponent(host)}`;
}
