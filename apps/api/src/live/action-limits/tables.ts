import { boolean, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { people } from '../../identity/tables/accounts.ts';
import { projects } from '../../identity/tables/projects.ts';
import { bytea } from '../../platform/database/columns.ts';
import { ofCapture } from '../recorders/tables.ts';

/** A project that has no row here allows neither replays nor breakpoints. */
export const actionLimits = pgTable('action_limits', {
  projectKey: integer('project_key')
    .primaryKey()
    .references(() => projects.key, { onDelete: 'cascade' }),
  replay: boolean().notNull().default(false),
  intercept: boolean().notNull().default(false),
  replayHosts: text('replay_hosts').array().notNull().default([]),
  waiveApproval: boolean('waive_approval').notNull().default(false),
});

export const approvals = pgTable(
  'approvals',
  {
    id: uuid().primaryKey(),
    ...ofCapture(),
    action: text().notNull(),
    /** The call's arguments, kept until it is decided. They are encrypted, because an edit may contain a secret. */
    sealed: bytea(),
    lines: text().array().notNull(),
    personId: uuid('person_id')
      .notNull()
      .references(() => people.id, { onDelete: 'cascade' }),
    tokenId: uuid('token_id').notNull(),
    askedBy: text('asked_by').notNull(),
    state: text().notNull().default('waiting'),
    outcome: text(),
    /** The call's answer, as JSON. */
    answer: text(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.projectKey, table.createdAt), index().on(table.captureKey)],
);

/** How many requests each token, or each signed-in person, has replayed in the current minute. */
export const replayCounts = pgTable('replay_counts', {
  caller: uuid().primaryKey(),
  count: integer().notNull(),
  expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
});
