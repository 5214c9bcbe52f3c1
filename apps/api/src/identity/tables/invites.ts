import type { Role } from '@harken/contract';
import { foreignKey, integer, pgTable, text, timestamp, unique, uuid } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';
import { memberships } from './projects.ts';

export const invites = pgTable(
  'invites',
  {
    id: uuid().primaryKey().defaultRandom(),
    codeHash: bytea('code_hash').notNull().unique(),
    projectKey: integer('project_key').notNull(),
    invitedBy: uuid('invited_by').notNull(),
    email: text().notNull(),
    role: text().$type<Role>().notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [
    foreignKey({
      name: 'invites_maker_fk',
      columns: [table.projectKey, table.invitedBy],
      foreignColumns: [memberships.projectKey, memberships.personId],
    }).onDelete('cascade'),
    unique().on(table.projectKey, table.email),
  ],
);
