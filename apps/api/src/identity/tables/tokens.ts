import type { Scope } from '@harken/contract';
import { foreignKey, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { memberships } from './projects.ts';

/** A token works while its row exists. The JWT itself is not stored. A connected client's access tokens share one row. */
export const tokens = pgTable(
  'tokens',
  {
    id: uuid().primaryKey().defaultRandom(),
    projectKey: integer('project_key').notNull(),
    personId: uuid('person_id').notNull(),
    name: text().notNull(),
    scopes: text().array().$type<Scope[]>().notNull(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
    lastUsedAt: timestamp('last_used_at', { withTimezone: true }),
    /** For a connected OAuth client, the redirect URI that received its code. It is null for other tokens. */
    redirectUri: text('redirect_uri'),
  },
  (table) => [
    foreignKey({
      name: 'tokens_owner_fk',
      columns: [table.projectKey, table.personId],
      foreignColumns: [memberships.projectKey, memberships.personId],
    }).onDelete('cascade'),
    index().on(table.projectKey, table.personId),
  ],
);
