import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';

/** The certificate authority of each project. Project key 0 holds the one for the proxy's own TLS port. */
export const authorities = pgTable('authorities', {
  projectKey: integer('project_key').primaryKey(),
  certificate: text().notNull(),
  /** A random key that encrypts the private key. It is itself encrypted with the root key. */
  wrapped: bytea().notNull(),
  sealedKey: bytea('sealed_key').notNull(),
});
