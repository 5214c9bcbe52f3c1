import { bigint, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';

/** No foreign keys: a row outlives what it names. */
export const auditEvents = pgTable(
  'audit_events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    at: timestamp({ withTimezone: true }).notNull().defaultNow(),
    operation: text().notNull(),
    channel: text().notNull(),
    /** `ok`, or the error's code. */
    outcome: text().notNull(),
    projectKey: integer('project_key'),
    personId: uuid('person_id'),
    tokenId: uuid('token_id'),
    /** Of the token or the connected client, which the row outlasts. */
    tokenName: text('token_name'),
    requestId: text('request_id'),
    argumentNames: text('argument_names').array().notNull(),
    ids: text().array().notNull(),
  },
  (table) => [index().on(table.projectKey, table.id), index().on(table.at)],
);
