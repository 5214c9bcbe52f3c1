// A backup is a zip: each table in COPY's text form, and a manifest. It needs no pg_dump, so any Postgres takes it.
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { z } from 'zod';

export const FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const fileOfTable = (name: string): string => `tables/${name}.copy`;

export const manifestShape = z.object({
  format: z.number(),
  version: z.string(),
  createdAt: z.string(),
  /** How many had been applied. */
  migrations: z.int().min(1),
  projects: z.number(),
  captures: z.number(),
  /** Each after those that it refers to. */
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), sha256: z.string() })),
});
export type Manifest = z.output<typeof manifestShape>;
export type Contents = Pick<Manifest, 'version' | 'createdAt' | 'projects' | 'captures'>;

export function contentsOf({ version, createdAt, projects, captures }: Manifest): Contents {
  return { version, createdAt, projects, captures };
}

/** The statements of each. */
export function readMigrations(migrationsFolder: string): string[][] {
  return readMigrationFiles({ migrationsFolder }).map(({ sql }) => sql);
}

/** The database may have others' tables too. */
export function namesMadeBy(migrations: readonly string[][], kind: 'TABLE' | 'FUNCTION'): string[] {
  const made = migrations
    .flat()
    .join('\n')
    .matchAll(new RegExp(`^CREATE ${kind} "?(\\w+)`, 'gm'));
  return Array.from(made, ([, name = '']) => name);
}
