import { boolean, foreignKey, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';
import { memberships } from './projects.ts';
import { tokens } from './tokens.ts';

export const links = pgTable(
  'links',
  {
    id: uuid().primaryKey().defaultRandom(),
    codeHash: bytea('code_hash').notNull().unique(),
    operation: text().notNull(),
    projectKey: integer('project_key').notNull(),
    personId: uuid('person_id').notNull(),
    tokenId: uuid('token_id').references(() => tokens.id, { onDelete: 'cascade' }),
    sealedArguments: bytea('sealed_arguments').notNull(),
    once: boolean().notNull(),
    used: boolean().notNull().default(false),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [
    foreignKey({
      name: 'links_maker_fk',
      columns: [table.projectKey, table.personId],
      foreignColumns: [memberships.projectKey, memberships.personId],
    }).onDelete('cascade'),
  ],
);
