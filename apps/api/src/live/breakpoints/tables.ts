import { boolean, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';
import { ofRecording } from '../recorders/tables.ts';

export const breakpointRules = pgTable(
  'breakpoint_rules',
  {
    id: uuid().primaryKey().defaultRandom(),
    ...ofRecording(),
    filter: text().notNull(),
    stage: text().notNull(),
    timeout: integer().notNull(),
    enabled: boolean().notNull().default(true),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index().on(table.captureKey)],
);

/**
 * The paused requests and responses. A row stays until its request has finished, so that a decision can be sent again
 * to a recorder that missed it.
 */
export const pauses = pgTable(
  'pauses',
  {
    id: uuid().primaryKey().defaultRandom(),
    ...ofRecording(),
    recorder: text().notNull(),
    exchange: integer().notNull(),
    index: integer().notNull(),
    stage: text().notNull(),
    endsAt: timestamp('ends_at', { withTimezone: true }).notNull(),
    /** The decision is encrypted with the recording's key, because an edited request may contain restored secrets. */
    decision: bytea(),
  },
  (table) => [index().on(table.captureKey, table.recorder)],
);
