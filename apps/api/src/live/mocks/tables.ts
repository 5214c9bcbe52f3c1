import { bigint, index, integer, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { projects } from '../../identity/tables/projects.ts';
import { bytea } from '../../platform/database/columns.ts';
import { captures } from '../../store/tables/captures.ts';
import { ofCapture } from '../recordings/tables.ts';

export const mockSpaces = pgTable('mock_spaces', {
  projectKey: integer('project_key')
    .primaryKey()
    .references(() => projects.key, { onDelete: 'cascade' }),
  /** Of the code in its base URL. */
  codeHash: bytea('code_hash').notNull().unique(),
  wrappedCode: bytea('wrapped_code').notNull(),
  /** Seals its expectations, and is its recordings' key. A reset throws it away. */
  wrappedKey: bytea('wrapped_key').notNull(),
  /** The recording that takes what arrives now. */
  captureKey: integer('capture_key').references(() => captures.key, { onDelete: 'set null' }),
  /** An external MockServer, in the place of all this. */
  serverUrl: text('server_url').unique(),
});

/** Sealed, since whoever writes one may type a secret into it. */
export const mockExpectations = pgTable(
  'mock_expectations',
  {
    projectKey: integer('project_key')
      .notNull()
      .references(() => mockSpaces.projectKey, { onDelete: 'cascade' }),
    id: text().notNull(),
    /** Among those of one priority. An edit keeps it. */
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    /** New with each edit, by which a thread knows whether its compiled matcher still holds. */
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

/** The received requests that have not been cleared. The requests themselves are entries of a recording. */
export const mockCalls = pgTable(
  'mock_calls',
  {
    ...ofCapture(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    index: integer().notNull(),
    /** The one that answered, or with `field` the nearest. */
    expectation: text(),
    field: text(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.position] }), index().on(table.captureKey)],
);

/** The edits of expectations that a capture made. They outlast being used up, so that mocking again can restore them. */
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
