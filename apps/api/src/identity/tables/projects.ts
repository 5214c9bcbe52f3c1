import type { Role } from '@harken/contract';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { people } from './accounts.ts';

export const projects = pgTable(
  'projects',
  {
    /** Leads every traffic table's key, at a quarter of a uuid's size. Never shown. */
    key: integer().primaryKey().generatedAlwaysAsIdentity(),
    id: uuid().notNull().unique().defaultRandom(),
    name: text().notNull(),
    keepOriginals: boolean('keep_originals').notNull().default(false),
    secretNames: text('secret_names').array().notNull().default([]),
    exemptNames: text('exempt_names').array().notNull().default([]),
    redactEmails: boolean('redact_emails').notNull().default(false),
    /** A capture at a lower one is due to be redacted again. */
    redactionVersion: integer('redaction_version').notNull().default(0),
    /** The version at which the project's own texts, such as its saved filters, were last redacted again. */
    textsRedactionVersion: integer('texts_redaction_version').notNull().default(0),
    redactionStartedBy: uuid('redaction_started_by').references(() => people.id, { onDelete: 'set null' }),
    /** Null for the service's default. */
    quotaBytes: bigint('quota_bytes', { mode: 'number' }),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [uniqueIndex('projects_name_unique').on(sql`lower(${table.name})`)],
);

/** Tokens, links and invites refer to this row, so that removing a person removes them too. */
export const memberships = pgTable(
  'memberships',
  {
    projectKey: integer('project_key')
      .notNull()
      .references(() => projects.key, { onDelete: 'cascade' }),
    personId: uuid('person_id')
      .notNull()
      .references(() => people.id, { onDelete: 'cascade' }),
    role: text().$type<Role>().notNull(),
    /** A group at the OpenID provider gave it, and it follows that group. */
    fromGroup: boolean('from_group').notNull().default(false),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.personId] }), index().on(table.personId)],
);
