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
import { recordings } from '../recorders/tables.ts';

/** A paired browser. Its row in `links` says who owns it, and deleting that row unpairs it. */
export const browsers = pgTable('browsers', {
  id: uuid()
    .primaryKey()
    .references(() => links.id, { onDelete: 'cascade' }),
  name: text().notNull(),
  pairedAt: timestamp('paired_at', { withTimezone: true }).notNull().defaultNow(),
  /** The id of its newest WebSocket, so that an older socket closing does not mark the browser as offline. */
  connection: uuid(),
  connectedUntil: timestamp('connected_until', { withTimezone: true }),
  /** The key for the handles of guessable values. It is deleted when the browser's last tab disconnects. */
  wrappedKey: bytea('wrapped_key'),
  /** A digest of the handles whose values were last removed from the browser's stored observations. */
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
    /** The number of the last observation that was stored. */
    lastNumber: integer('last_number').notNull().default(0),
    /** The tab's newest recording. */
    captureKey: integer('capture_key').references(() => captures.key, { onDelete: 'set null' }),
    connectedAt: timestamp('connected_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.browserId, table.id] })],
);

/** The redacted console entries and picked elements of a tab. They are deleted when the tab disconnects. */
export const observations = pgTable(
  'observations',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    browserId: uuid('browser_id').notNull(),
    targetId: text('target_id').notNull(),
    /** The level of a console entry, or `selection` for a picked element. */
    kind: text().notNull(),
    text: text().notNull(),
    /** The observation's other fields, as JSON. */
    detail: text().notNull(),
    /** The facts of the handles in it, as JSON. */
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

/** The open recordings that browsers are making. */
export const browserRecordings = pgTable('browser_recordings', {
  captureKey: integer('capture_key')
    .primaryKey()
    .references(() => recordings.captureKey, { onDelete: 'cascade' }),
  browserId: uuid('browser_id')
    .notNull()
    .references(() => browsers.id, { onDelete: 'cascade' }),
  /** Null means every connected tab. */
  targetId: text('target_id'),
});

/**
 * Commands for browsers. A row exists while its caller waits, so that any replica can deliver the command and store its
 * result.
 */
export const browserCommands = pgTable('browser_commands', {
  id: uuid().primaryKey(),
  browserId: uuid('browser_id')
    .notNull()
    .references(() => browsers.id, { onDelete: 'cascade' }),
  /** The command is encrypted, because a script or URL may contain a secret. */
  sealed: bytea().notNull(),
  sent: boolean().notNull().default(false),
  /** The redacted result, as JSON. */
  outcome: text(),
  createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
});
