import { randomUUID } from 'node:crypto';
import { inject } from 'vitest';
import { type Connection, connect } from '../platform/database/connect.ts';
import type { EmbeddedPostgres } from '../platform/database/embedded/index.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgres: EmbeddedPostgres['connection'];
  }
}

/** An empty database on the test run's Postgres, which goes when the run ends. */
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

/** The same place as a DATABASE_URL. The host is a parameter because it may be a socket's folder. */
export function databaseUrl({ host = '', port, username, password, database }: Connection): string {
  const user = [username, password].filter(Boolean).join(':');
  return `postgres://${user}@localhost:${port}/${database}?host=${encodeURIComponent(host)}`;
}
