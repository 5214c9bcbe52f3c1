import { bigint, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';

/**
 * The audit trail. It has no foreign keys, because a row must remain after the person or token that it names is
 * deleted.
 */
export const auditEvents = pgTable(
  'audit_events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    at: timestamp({ withTimezone: true }).notNull().defaultNow(),
    operation: text().notNull(),
    channel: text().notNull(),
    /** This is `ok`, or the code of the error. */
    outcome: text().notNull(),
    projectKey: integer('project_key'),
    personId: uuid('person_id'),
    tokenId: uuid('token_id'),
    /** The name of the token or connected client. It is copied here, because the token may be deleted later. */
    tokenName: text('token_name'),
    requestId: text('request_id'),
    argumentNames: text('argument_names').array().notNull(),
    ids: text().array().notNull(),
  },
  (table) => [index().on(table.projectKey, table.id), index().on(table.at)],
);
