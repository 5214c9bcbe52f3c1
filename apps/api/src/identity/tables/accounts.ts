import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text, timestamp, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';

export const people = pgTable(
  'people',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** For a service account, this holds the display name instead of an address. */
    email: text().notNull(),
    /** This is set only for a service account. */
    serviceName: text('service_name'),
    /** This is empty for an account that has no password. */
    passwordHash: text('password_hash').notNull(),
    serviceAdmin: boolean('service_admin').notNull().default(false),
    /** Whether their groups made them an admin of the service at their last single sign-on. */
    adminByGroup: boolean('admin_by_group').notNull().default(false),
    disabledAt: timestamp('disabled_at', { withTimezone: true }),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [uniqueIndex('people_email_of_person').on(table.email).where(sql`service_name is null`)],
);

export const sessions = pgTable(
  'sessions',
  {
    id: uuid().primaryKey().defaultRandom(),
    codeHash: bytea('code_hash').notNull().unique(),
    personId: uuid('person_id')
      .notNull()
      .references(() => people.id, { onDelete: 'cascade' }),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.personId)],
);

export const setupCodes = pgTable('setup_codes', {
  codeHash: bytea('code_hash').primaryKey(),
  expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
});

/**
 * Counts recent password attempts. `account` is a hash of the email address that was tried. `*` in `account` or
 * `address` makes the row count for all of them.
 */
export const passwordAttempts = pgTable(
  'password_attempts',
  {
    account: text().notNull(),
    address: text().notNull(),
    count: integer().notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.account, table.address] })],
);

/** The network addresses from which each account has signed in successfully. */
export const knownAddresses = pgTable(
  'known_addresses',
  {
    account: text().notNull(),
    address: text().notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.account, table.address] })],
);
