import { readMigrationFiles } from 'drizzle-orm/migrator';
import type { PgDatabase } from 'drizzle-orm/pg-core';
import { drizzle, type PostgresJsQueryResultHKT } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import { type Connection, connect, type Sql } from './connect.ts';
import { LOCKS } from './locks.ts';

/** The drizzle client, or one of its transactions. */
export type Db = PgDatabase<PostgresJsQueryResultHKT>;

export interface Database {
  readonly db: Db;
  /**
   * The client for hand-written SQL. It is separate from drizzle's, because drizzle changes how its client reads JSON
   * and timestamps. Its separate pool also means that slow searches cannot block signing in.
   */
  readonly sql: Sql;
  readonly connection: Connection;
  readonly close: () => Promise<void>;
}

export async function checkServer(sql: Sql): Promise<void> {
  const [server] = await sql<{ version: number; encoding: string }[]>`
    select current_setting('server_version_num')::int / 10000 as version, current_setting('server_encoding') as encoding
  `.catch((error: unknown) => {
    const reason = error instanceof Error ? error.message || 'no answer' : 'no answer';
    throw new Error(`Could not connect to Postgres (${reason}). Check DATABASE_URL, and that the server is running.`);
  });
  if (!server || server.version < 15) {
    throw new Error(`Harken needs Postgres 15 or newer, and this server is version ${server?.version}. Upgrade it.`);
  }
  if (server.encoding !== 'UTF8') {
    throw new Error(
      `The database's encoding is ${server.encoding}, and Harken needs UTF8. Make one with: CREATE DATABASE harken ENCODING 'UTF8' TEMPLATE template0`,
    );
  }
}

async function applyMigrations(sql: Sql, migrationsFolder: string): Promise<void> {
  // Replicas that start at the same time migrate one after another. The lock is released when this connection closes.
  await sql`select pg_advisory_lock(${LOCKS.migrations})`;
  await migrate(drizzle(sql), { migrationsFolder, migrationsSchema: 'public', migrationsTable: 'migrations' });
  const known = readMigrationFiles({ migrationsFolder }).length;
  const applied = await sql`select id from public.migrations`;
  if (applied.length > known) {
    throw new Error('A newer version of Harken has changed this database. Run that version, or restore a backup.');
  }
}

/** Checks the server, brings the schema up to date, and opens the pools. */
export async function openDatabase(connection: Connection, migrationsFolder: string): Promise<Database> {
  const single = connect(connection, { max: 1, connect_timeout: 10 });
  try {
    await checkServer(single);
    await applyMigrations(single, migrationsFolder);
  } finally {
    await single.end({ timeout: 1 });
  }
  const forDrizzle = connect(connection, { idle_timeout: 300 });
  const sql = connect(connection, { idle_timeout: 300 });
  return {
    db: drizzle(forDrizzle),
    sql,
    connection,
    close: async () => {
      await Promise.all([forDrizzle.end({ timeout: 5 }), sql.end({ timeout: 5 })]);
    },
  };
}
