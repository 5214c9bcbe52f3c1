import { boolean, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { people } from '../../identity/tables/accounts.ts';
import { projects } from '../../identity/tables/projects.ts';
import { bytea } from '../../platform/database/columns.ts';
import { ofCapture } from '../recordings/tables.ts';

/** A project without a row allows nothing. */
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
    /** The call's arguments under HARKEN_SECRET, until it is decided. An edit may hold a secret that was typed. */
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

/** The requests that a token, or a person without one, has replayed in its current minute. */
export const replayCounts = pgTable('replay_counts', {
  caller: uuid().primaryKey(),
  count: integer().notNull(),
  expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
});
