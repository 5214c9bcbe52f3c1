import { boolean, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';
import { ofRecording } from '../recordings/tables.ts';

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

/** A row stays until its exchange has finished, so that a recorder that missed the decision is told again. */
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
    /** Sealed under the recording's key, since it may hold restored secrets. */
    decision: bytea(),
  },
  (table) => [index().on(table.captureKey, table.recorder)],
);
