import { createHash } from 'node:crypto';
import { PassThrough, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import { onlyRow } from '../../platform/database/columns.ts';
import { type Connection, connect, type Sql } from '../../platform/database/connect.ts';
import { checkServer } from '../../platform/database/open.ts';
import { setLocally } from '../../platform/database/transaction.ts';
import { VERSION } from '../../platform/version.ts';
import {
  type Contents,
  contentsOf,
  FORMAT,
  fileOfTable,
  MANIFEST,
  type Manifest,
  namesMadeBy,
  readStatements,
} from './format.ts';

/** These tables are not backed up. In particular, kept originals must not survive in a file beyond their 7 days. */
const LEFT_OUT = ['original_keys', 'originals', 'rate_counts'];

interface Table {
  name: string;
  columns: string[];
  parents: string[];
}

async function findTables(sql: Sql, names: string[]): Promise<Table[]> {
  const tables = await sql<Table[]>`
    select relname::text as name,
      array(select attname::text from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped order by attnum) as columns,
      array(select p.relname::text from pg_constraint join pg_class p on p.oid = confrelid where conrelid = t.oid) as parents
    from pg_class t where oid = any(array(select to_regclass(name)::oid from unnest(${names}::text[]) name)) order by 1
  `;
  const ordered = new Set<Table>();
  const visit = (table: Table): void => {
    for (const parent of tables) if (parent !== table && table.parents.includes(parent.name)) visit(parent);
    ordered.add(table);
  };
  tables.forEach(visit);
  return [...ordered];
}

async function addTables(sql: Sql, zip: yazl.ZipFile, known: string[][], signal: AbortSignal): Promise<Manifest> {
  const counts = onlyRow(
    await sql<Pick<Manifest, 'migrations' | 'projects' | 'captures'>[]>`
      select (select count(*)::int from migrations) as migrations, (select count(*)::int from projects) as projects, (select count(*)::int from captures) as captures
    `,
  );
  if (counts.migrations > known.length)
    throw new Error('A newer version of Harken has changed this database. Back it up with that version.');
  const tables: Manifest['tables'] = [];
  for (const { name, columns } of await findTables(
    sql,
    namesMadeBy(known, 'TABLE').filter((each) => !LEFT_OUT.includes(each)),
  )) {
    const hash = createHash('sha256');
    const entry = new PassThrough();
    zip.addReadStream(entry, fileOfTable(name), { compressionLevel: 1, forceZip64Format: true });
    const rows = await sql`copy ${sql(name)} (${sql(columns)}) to stdout`.readable();
    await pipeline(
      rows.on('data', (chunk: Buffer) => hash.update(chunk)),
      entry,
      { signal },
    );
    tables.push({ name, columns, sha256: hash.digest('hex') });
  }
  return { format: FORMAT, version: VERSION, createdAt: new Date().toISOString(), ...counts, tables };
}

/** Writes a backup of one consistent snapshot, whatever is uploaded or deleted meanwhile. */
export async function writeBackup(
  connection: Connection,
  migrationsDir: string,
  sink: Writable,
  signal?: AbortSignal,
): Promise<Contents> {
  const sql = connect(connection, { max: 1 });
  const [zip, failed] = [new yazl.ZipFile(), new AbortController()];
  const stop = (error: unknown): void => failed.abort(error);
  signal?.addEventListener('abort', () => stop(new Error('The backup was interrupted.')));
  const writing = pipeline(zip.on('error', stop).outputStream, sink, { signal: failed.signal }).catch(stop);
  try {
    await checkServer(sql, connection);
    if ((await sql`select where to_regclass('captures') is null`).length > 0)
      throw new Error('This database has no Harken tables. Check DATABASE_URL.');
    // Begin the transaction by hand. The driver's own would roll back after a failure, and that rollback waits forever
    // behind an unread COPY.
    await sql`begin isolation level repeatable read read only`;
    await setLocally(sql, { statement_timeout: '0', DateStyle: 'ISO' });
    const manifest = await addTables(sql, zip, readStatements(migrationsDir), failed.signal);
    zip.addBuffer(Buffer.from(JSON.stringify(manifest, null, 2)), MANIFEST);
    zip.end();
    await writing;
    failed.signal.throwIfAborted();
    await sql`commit`;
    // Ignore a failure here. The backup is complete, and a read-only standby cannot store an audit row.
    await sql`insert into audit_events (operation, channel, outcome, argument_names, ids) values ('backup', 'command', 'ok', '{}', '{}')`.catch(
      () => undefined,
    );
    return contentsOf(manifest);
  } catch (error) {
    stop(error);
    throw failed.signal.reason;
  } finally {
    await sql.end({ timeout: 0 });
  }
}
