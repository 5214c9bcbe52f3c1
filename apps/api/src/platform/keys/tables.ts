import { integer, pgTable, timestamp } from 'drizzle-orm/pg-core';
import { bytea } from '../database/columns.ts';

/**
 * Has one row: the root key, which encrypts all other keys and is itself encrypted with HARKEN_SECRET. Rotating the
 * secret therefore changes only this row.
 */
export const rootKeys = pgTable('root_keys', { version: integer().primaryKey(), wrapped: bytea().notNull() });

export const signingKeys = pgTable('signing_keys', {
  version: integer().primaryKey(),
  wrapped: bytea().notNull(),
  createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
});
