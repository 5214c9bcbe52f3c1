// Applies the migrations that drizzle-kit wrote. Drizzle's own migrator is not used, because it creates a schema first,
// which only a database's owner may do.
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import type { Sql } from './connect.ts';
import { LOCKS } from './locks.ts';
import type { Transaction } from './transaction.ts';

const NOT_PERMITTED = new Set(['42501', '3F000']);

/** drizzle-kit names the schema `public` in foreign keys. Without that, the tables can be in the user's own schema. */
export function readMigrations(migrationsFolder: string): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder }).map((migration) => ({
    ...migration,
    sql: migration.sql.map((statement) => statement.replaceAll('"public".', '')),
  }));
}

async function applyMissing(sql: Transaction, migrations: readonly MigrationMeta[]): Promise<void> {
  // Replicas that start at the same time migrate one after another.
  await sql`select pg_advisory_xact_lock(${LOCKS.migrations})`;
  await sql`set local statement_timeout = 0`;
  if ((await sql`select where to_regclass('migrations') is null or to_regclass('signing_keys') is null`).length > 0)
    await sql`create table if not exists migrations (id serial primary key, hash text not null, created_at bigint)`;
  const applied = await sql`select hash from migrations`;
  if (applied.length > migrations.length)
    throw new Error('A newer version of Harken has changed this database. Run that version, or restore a backup.');
  for (const { sql: statements, hash, folderMillis } of migrations.slice(applied.length)) {
    for (const statement of statements) await sql.unsafe(statement);
    await sql`insert into migrations (hash, created_at) values (${hash}, ${folderMillis})`;
  }
}

export async function applyMigrations(sql: Sql, migrationsFolder: string): Promise<void> {
  try {
    await sql.begin((writing) => applyMissing(writing, readMigrations(migrationsFolder)));
  } catch (error) {
    if (!(error instanceof Error && 'severity' in error && 'code' in error)) throw error;
    const fix = NOT_PERMITTED.has(String(error.code))
      ? "The user in DATABASE_URL must be allowed to create tables, as with GRANT USAGE, CREATE ON SCHEMA public TO harken, and must own Harken's tables."
      : 'Nothing was changed.';
    throw new Error(`Postgres refused to create or upgrade Harken's tables: ${error.message}. ${fix}`, {
      cause: error,
    });
  }
}
