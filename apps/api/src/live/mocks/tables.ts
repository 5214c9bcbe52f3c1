import { bigint, index, integer, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { projects } from '../../identity/tables/projects.ts';
import { bytea } from '../../platform/database/columns.ts';
import { captures } from '../../store/tables/captures.ts';
import { ofCapture } from '../recorders/tables.ts';

export const mockSpaces = pgTable('mock_spaces', {
  projectKey: integer('project_key')
    .primaryKey()
    .references(() => projects.key, { onDelete: 'cascade' }),
  /** The hash of the code in the mock's base URL. */
  codeHash: bytea('code_hash').notNull().unique(),
  wrappedCode: bytea('wrapped_code').notNull(),
  /** The key that encrypts the space's expectations and recordings. A reset replaces it. */
  wrappedKey: bytea('wrapped_key').notNull(),
  /** The open recording that stores incoming requests. */
  captureKey: integer('capture_key').references(() => captures.key, { onDelete: 'set null' }),
  /** The URL of an external MockServer, which is then used instead of the built-in mock. */
  serverUrl: text('server_url').unique(),
});

/** The expectations are encrypted, because a person may type a secret into one. */
export const mockExpectations = pgTable(
  'mock_expectations',
  {
    projectKey: integer('project_key')
      .notNull()
      .references(() => mockSpaces.projectKey, { onDelete: 'cascade' }),
    id: text().notNull(),
    /** The order among expectations of the same priority. An edit does not change it. */
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    /** Changes with each edit, so that a worker thread knows when to compile the matcher again. */
    version: uuid().notNull().defaultRandom(),
    priority: integer().notNull(),
    remaining: integer(),
    expiresAt: timestamp('expires_at', { withTimezone: true }),
    status: integer(),
    matcher: bytea().notNull(),
    reply: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.id] })],
);

/** The received requests that have not been cleared. Each row points to an entry of a recording. */
export const mockCalls = pgTable(
  'mock_calls',
  {
    ...ofCapture(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    index: integer().notNull(),
    /** The expectation that answered. If `field` is set, none matched, and this is the one that came closest. */
    expectation: text(),
    field: text(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.position] }), index().on(table.captureKey)],
);

/**
 * Edits to expectations that were generated from a capture. They remain after an expectation is used up, so that
 * mocking again can restore them.
 */
export const mockEdits = pgTable(
  'mock_edits',
  {
    projectKey: integer('project_key')
      .notNull()
      .references(() => mockSpaces.projectKey, { onDelete: 'cascade' }),
    id: text().notNull(),
    sealed: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.id] })],
);
