import { index, integer, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';

/** The key that encrypts a capture's kept originals. It is itself encrypted with the root key. */
export const originalKeys = pgTable(
  'original_keys',
  {
    projectKey: integer('project_key').notNull(),
    captureKey: integer('capture_key').notNull(),
    wrapped: bytea().notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.captureKey] })],
);

export const originals = pgTable(
  'originals',
  {
    projectKey: integer('project_key').notNull(),
    captureKey: integer('capture_key').notNull(),
    identity: text().notNull(),
    sealed: bytea().notNull(),
  },
  (table) => [index().on(table.projectKey, table.captureKey, table.identity)],
);
