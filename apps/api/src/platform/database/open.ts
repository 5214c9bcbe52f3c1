import type { PgDatabase } from 'drizzle-orm/pg-core';
import { drizzle, type PostgresJsQueryResultHKT } from 'drizzle-orm/postgres-js';
import { type Connection, connect, type Sql } from './connect.ts';
import { applyMigrations } from './migrations.ts';
import { sharesConnections } from './pooler.ts';

/** The connections of the pool for raw SQL. */
export const POOL_SIZE = 12;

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

function cannotConnect(error: unknown): never {
  const reason = error instanceof Error ? error.message || 'no answer' : 'no answer';
  const fix = /certificate/i.test(reason)
    ? "Give its authority's certificate in DATABASE_URL, as sslrootcert=FILE, and use a host name that the certificate has."
    : /unsupported startup parameter/.test(reason)
      ? 'PgBouncer does not take that parameter. Remove it from DATABASE_URL.'
      : 'Check DATABASE_URL, and that the server is running.';
  throw new Error(`Could not connect to Postgres (${reason}). ${fix}`);
}

/** `sql` is a client for `connection`. */
export async function checkServer(sql: Sql, connection: Connection): Promise<void> {
  if (connection.url !== undefined && (await sharesConnections(connection).catch(cannotConnect)))
    throw new Error(
      'DATABASE_URL leads to a pooler that shares connections, such as PgBouncer in transaction mode. Harken needs its own sessions, for LISTEN, advisory locks and prepared statements. Set pool_mode = session, or connect to Postgres directly.',
    );
  const [server] = await sql<{ version: number; encoding: string }[]>`
    select current_setting('server_version_num')::int / 10000 as version, current_setting('server_encoding') as encoding
  `.catch(cannotConnect);
  if (!server || server.version < 15) {
    throw new Error(`Harken needs Postgres 15 or newer, and this server is version ${server?.version}. Upgrade it.`);
  }
  if (server.encoding !== 'UTF8') {
    throw new Error(
      `The database's encoding is ${server.encoding}, and Harken needs UTF8. Make one with: CREATE DATABASE harken ENCODING 'UTF8' TEMPLATE template0`,
    );
  }
}

/** Checks the server, brings the schema up to date, and opens the pools. */
export async function openDatabase(connection: Connection, migrationsFolder: string): Promise<Database> {
  const single = connect(connection, { max: 1, connect_timeout: 10 });
  try {
    await checkServer(single, connection);
    await applyMigrations(single, migrationsFolder);
  } finally {
    await single.end({ timeout: 1 });
  }
  const forDrizzle = connect(connection, { max: 8, idle_timeout: 300 });
  const sql = connect(connection, { max: POOL_SIZE, idle_timeout: 300 });
  return {
    db: drizzle(forDrizzle),
    sql,
    connection,
    close: async () => {
      await Promise.all([forDrizzle.end({ timeout: 5 }), sql.end({ timeout: 5 })]);
    },
  };
}
