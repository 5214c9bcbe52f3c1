import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Sql } from '../../platform/database/connect.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { openRoot, stretch } from '../../platform/keys/root.ts';
import { type Archive, openArchive } from './archive.ts';
import { type Contents, contentsOf, namesMadeBy, readStatements } from './format.ts';

const DEADLOCK = '40P01';
const TRIES = 5;

export interface RestoreOptions {
  readonly migrationsDir: string;
  readonly secret: string;
  readonly replace: boolean;
  readonly signal?: AbortSignal;
}

async function checkSecret(archive: Archive, secret: string): Promise<void> {
  const rows = await archive.read('root_keys');
  const wrapped = rows && /\\\\x([\da-f]+)/.exec(await text(rows))?.[1];
  if (wrapped) openRoot(stretch(secret), Buffer.from(wrapped, 'hex'), 'backup');
}

/** Throws if the database is in use. A database that has only its first admin counts as empty. */
async function requireEmpty(sql: Transaction): Promise<void> {
  const { captures, people, tokens } = onlyRow(
    await sql<Record<'captures' | 'people' | 'tokens', number>[]>`
      select (select count(*)::int from captures) as captures, (select count(*)::int from people) as people, (select count(*)::int from tokens) as tokens
    `,
  );
  if (captures + tokens > 0 || people > 1)
    throw new Error(
      `This database is in use (captures: ${captures}, accounts: ${people}, tokens: ${tokens}). Pass --replace to delete all of that and restore the backup.`,
    );
}

async function continueSequences(sql: Transaction, tables: string[]): Promise<void> {
  const counted = await sql<{ table: string; column: string }[]>`
    select table_name as "table", column_name as "column" from information_schema.columns
    where is_identity = 'YES' and table_schema = current_schema() and table_name = any(${tables}::text[])
  `;
  for (const { table, column } of counted)
    await sql`select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql(column)})) from ${sql(table)}`;
  // Audit rows outlive a deleted project. A new project must not get its key, or it would show those rows as its own.
  await sql`
    select setval(pg_get_serial_sequence('projects', 'key'), greatest(max(key), (select max(project_key) from audit_events))) from projects
  `;
}

/** Recreates the schema as it was when the backup was made, loads the rows, and then applies the newer migrations. */
async function rebuild(
  sql: Transaction,
  archive: Archive,
  migrations: string[][],
  { replace, signal }: RestoreOptions,
): Promise<void> {
  const { manifest } = archive;
  const tables = namesMadeBy(migrations, 'TABLE');
  const run = async (some: string[][]): Promise<void> => {
    for (const statement of some.flat()) await sql.unsafe(statement);
  };
  await sql`set local statement_timeout = 0`;
  await sql`lock table captures, people, tokens in share mode`;
  if (!replace) await requireEmpty(sql);
  // From here, a running service's queries wait. After the commit they find the new tables under the same names.
  await sql.unsafe(`drop table if exists ${tables.map((name) => `"${name}"`).join()} cascade`);
  for (const name of namesMadeBy(migrations, 'FUNCTION')) await sql`drop function if exists ${sql(name)}`;
  await run(migrations.slice(0, manifest.migrations));
  for (const { name, columns } of manifest.tables) {
    const rows = tables.includes(name) && (await archive.read(name));
    if (!rows) throw new Error(`The backup has a table that this version of Harken does not know: ${name}.`);
    await pipeline(rows, await sql`copy ${sql(name)} (${sql(columns)}) from stdin`.writable(), { signal });
  }
  await continueSequences(sql, tables);
  await run(migrations.slice(manifest.migrations));
}

/**
 * Restores a backup in one transaction, so a failure leaves the database unchanged. The database must already be fully
 * migrated.
 */
export async function restoreBackup(sql: Sql, file: string, options: RestoreOptions): Promise<Contents> {
  const migrations = readStatements(options.migrationsDir);
  const archive = await openArchive(file);
  try {
    const { manifest } = archive;
    if (manifest.migrations > migrations.length)
      throw new Error(`A newer version of Harken (${manifest.version}) made this backup. Restore it with that one.`);
    await checkSecret(archive, options.secret);
    for (let tries = 1; ; tries += 1) {
      try {
        await sql.begin((writing) => rebuild(writing, archive, migrations, options));
        return contentsOf(manifest);
      } catch (error) {
        // Retry after a deadlock. A running service locks the same tables in a different order.
        if (tries === TRIES || !(error instanceof Error && 'code' in error && error.code === DEADLOCK)) throw error;
      }
    }
  } finally {
    archive.close();
  }
}
