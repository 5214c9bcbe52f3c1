import {
  bigint,
  boolean,
  foreignKey,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import { links } from '../../identity/tables/links.ts';
import { bytea } from '../../platform/database/columns.ts';
import { captures } from '../../store/tables/captures.ts';
import { recordings } from '../recordings/tables.ts';

/** A paired browser. Its link says whose it is, and it ends with that. */
export const browsers = pgTable('browsers', {
  id: uuid()
    .primaryKey()
    .references(() => links.id, { onDelete: 'cascade' }),
  name: text().notNull(),
  pairedAt: timestamp('paired_at', { withTimezone: true }).notNull().defaultNow(),
  /** Its newest WebSocket, so that the end of an older one says nothing. */
  connection: uuid(),
  connectedUntil: timestamp('connected_until', { withTimezone: true }),
  /** Keys the handles of guessable values. It is thrown away when the last tab is disconnected. */
  wrappedKey: bytea('wrapped_key'),
  /** A digest of the handles whose values its observations were last swept of. */
  swept: text(),
});

export const targets = pgTable(
  'targets',
  {
    browserId: uuid('browser_id')
      .notNull()
      .references(() => browsers.id, { onDelete: 'cascade' }),
    id: text().notNull(),
    title: text().notNull(),
    url: text().notNull(),
    allowsScripts: boolean('allows_scripts').notNull(),
    /** Of the last observation that was stored. */
    lastNumber: integer('last_number').notNull().default(0),
    /** Its newest recording. */
    captureKey: integer('capture_key').references(() => captures.key, { onDelete: 'set null' }),
    connectedAt: timestamp('connected_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.browserId, table.id] })],
);

/** A target's console entries and selections, redacted. They go when it is disconnected. */
export const observations = pgTable(
  'observations',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    browserId: uuid('browser_id').notNull(),
    targetId: text('target_id').notNull(),
    /** A console entry's level, or `selection`. */
    kind: text().notNull(),
    text: text().notNull(),
    /** Its other fields, as JSON. */
    detail: text().notNull(),
    /** Of its handles, as JSON. */
    facts: text().notNull(),
    seenAt: timestamp('seen_at', { withTimezone: true }).notNull(),
    storedAt: timestamp('stored_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    foreignKey({
      name: 'observations_target_fk',
      columns: [table.browserId, table.targetId],
      foreignColumns: [targets.browserId, targets.id],
    }).onDelete('cascade'),
    index().on(table.browserId, table.targetId, table.id),
  ],
);

/** The open recordings that a browser makes. */
export const browserRecordings = pgTable('browser_recordings', {
  captureKey: integer('capture_key')
    .primaryKey()
    .references(() => recordings.captureKey, { onDelete: 'cascade' }),
  browserId: uuid('browser_id')
    .notNull()
    .references(() => browsers.id, { onDelete: 'cascade' }),
  /** Null for every connected tab. */
  targetId: text('target_id'),
});

/** A row lasts while its caller waits, so that any replica can deliver it and take its outcome. */
export const browserCommands = pgTable('browser_commands', {
  id: uuid().primaryKey(),
  browserId: uuid('browser_id')
    .notNull()
    .references(() => browsers.id, { onDelete: 'cascade' }),
  /** A script or a URL may hold a secret. */
  sealed: bytea().notNull(),
  sent: boolean().notNull().default(false),
  /** Redacted, as JSON. */
  outcome: text(),
  createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
});
