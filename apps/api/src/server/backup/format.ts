// A backup is a zip file with a manifest and each table in COPY's text format. It does not need pg_dump, so it can be
// restored on any Postgres version.
import { z } from 'zod';
import { readMigrations } from '../../platform/database/migrations.ts';

export const FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const fileOfTable = (name: string): string => `tables/${name}.copy`;

export const manifestShape = z.object({
  format: z.number(),
  version: z.string(),
  createdAt: z.string(),
  /** The number of migrations that had been applied. */
  migrations: z.int().min(1),
  projects: z.number(),
  captures: z.number(),
  /** Each table is listed after the tables that it references. */
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), sha256: z.string() })),
});
export type Manifest = z.output<typeof manifestShape>;
export type Contents = Pick<Manifest, 'version' | 'createdAt' | 'projects' | 'captures'>;

export function contentsOf({ version, createdAt, projects, captures }: Manifest): Contents {
  return { version, createdAt, projects, captures };
}

/** Returns the SQL statements of each migration. */
export function readStatements(migrationsFolder: string): string[][] {
  return readMigrations(migrationsFolder).map(({ sql }) => sql);
}

/**
 * Returns the names of the tables or functions that the migrations create. The database may also hold other
 * applications' tables, which must be left alone.
 */
export function namesMadeBy(migrations: readonly string[][], kind: 'TABLE' | 'FUNCTION'): string[] {
  const made = migrations
    .flat()
    .join('\n')
    .matchAll(new RegExp(`^CREATE ${kind} "?(\\w+)`, 'gm'));
  return Array.from(made, ([, name = '']) => name);
}
