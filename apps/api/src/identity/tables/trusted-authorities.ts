import { integer, pgTable, text, timestamp, unique, uuid } from 'drizzle-orm/pg-core';
import { projects } from './projects.ts';

/** The certificates that a project trusts in addition to the public roots. They are public, so they are not sealed. */
export const trustedAuthorities = pgTable(
  'trusted_authorities',
  {
    id: uuid().primaryKey().defaultRandom(),
    projectKey: integer('project_key')
      .notNull()
      .references(() => projects.key, { onDelete: 'cascade' }),
    fingerprint: text().notNull(),
    subject: text().notNull(),
    pem: text().notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [unique().on(table.projectKey, table.fingerprint)],
);
