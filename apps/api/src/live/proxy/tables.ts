import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';

/** A certificate authority for each project, and under 0 the one that vouches for the proxy's own port. */
export const authorities = pgTable('authorities', {
  projectKey: integer('project_key').primaryKey(),
  certificate: text().notNull(),
  /** A random key under HARKEN_SECRET, which seals the private key. */
  wrapped: bytea().notNull(),
  sealedKey: bytea('sealed_key').notNull(),
});
