import { boolean, index, integer, pgTable, text, timestamp, unique, uuid } from 'drizzle-orm/pg-core';
import { people } from '../../identity/tables/accounts.ts';
import { projects } from '../../identity/tables/projects.ts';
import { bytea } from '../../platform/database/columns.ts';

export const captures = pgTable(
  'captures',
  {
    /** Follows the project in every traffic table's key. Never shown. */
    key: integer().primaryKey().generatedByDefaultAsIdentity(),
    id: uuid().notNull().unique().defaultRandom(),
    projectKey: integer('project_key')
      .notNull()
      .references(() => projects.key),
    name: text().notNull(),
    /** An open capture is a recording. */
    state: text().$type<'open' | 'closed'>().notNull(),
    source: text().notNull(),
    /** Rises whenever the entries change. */
    revision: integer().notNull().default(1),
    /** Its project's, when it was last redacted. */
    redactionVersion: integer('redaction_version').notNull().default(0),
    /** The revision that its endpoints' summaries are of. */
    summaryRevision: integer('summary_revision'),
    /** Its summary's figures as JSON, from its upload until its entries change. */
    totals: text(),
    /** For an upload with an Idempotency-Key: a hash of that, and a keyed digest of the bytes. */
    uploadKey: bytea('upload_key'),
    uploadDigest: bytea('upload_digest'),
    branch: text(),
    commit: text(),
    labels: text().array().notNull().default([]),
    entryCount: integer('entry_count').notNull(),
    failedCount: integer('failed_count').notNull(),
    /** Entries by the hundreds of their status: 0 (no response), 1xx, and so on to 5xx and above. */
    statusCounts: integer('status_counts').array().notNull().default([0, 0, 0, 0, 0, 0]),
    pinned: boolean().notNull().default(false),
    partial: boolean().notNull(),
    warnings: text().array().notNull(),
    /** The HAR's `log` without its entries. JSON as text, since `jsonb` refuses an escaped NUL. */
    log: text().notNull(),
    createdBy: uuid('created_by').references(() => people.id, { onDelete: 'set null' }),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index().on(table.projectKey, table.createdAt), unique().on(table.projectKey, table.uploadKey)],
);
