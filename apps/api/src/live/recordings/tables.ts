import type { NotNull } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';
import { captures } from '../../store/tables/captures.ts';

type Owner = Record<'projectKey' | 'captureKey', NotNull<ReturnType<typeof integer<string>>>>;

export const ofCapture = (): Owner => ({
  projectKey: integer('project_key').notNull(),
  captureKey: integer('capture_key')
    .notNull()
    .references(() => captures.key, { onDelete: 'cascade' }),
});

/** What a capture needs while it is open. The row goes when it closes, with its key and all that refers to it. */
export const recordings = pgTable('recordings', {
  projectKey: integer('project_key').notNull(),
  captureKey: integer('capture_key')
    .primaryKey()
    .references(() => captures.key, { onDelete: 'cascade' }),
  /** As JSON. */
  options: text().notNull(),
  secretNames: text('secret_names').array().notNull(),
  /** A random key under HARKEN_SECRET. It seals the values seen so far, and gives the key of guessable values' handles. */
  wrapped: bytea().notNull(),
  /** The proxy's password and the recorder's link, under that key. */
  sealedAccess: bytea('sealed_access'),
  passwordHash: bytea('password_hash').unique(),
  /** It stops when this token does. */
  tokenId: uuid('token_id'),
  stopsAt: timestamp('stops_at', { withTimezone: true }).notNull(),
  stoppingSince: timestamp('stopping_since', { withTimezone: true }),
  drainTimeout: integer('drain_timeout'),
  /** Rises whenever what its recorders must know changes. */
  version: integer().notNull().default(0),
  /** New with every write, by which a thread knows whether what it remembers of the recording is still true. */
  turn: uuid().notNull().defaultRandom(),
  /** The entries that were stored before the newest secrets were known. */
  sweepFrom: integer('sweep_from'),
  sweepTo: integer('sweep_to'),
  bytes: bigint({ mode: 'number' }).notNull().default(0),
});

export const ofRecording = (): Owner => ({
  projectKey: integer('project_key').notNull(),
  captureKey: integer('capture_key')
    .notNull()
    .references(() => recordings.captureKey, { onDelete: 'cascade' }),
});

export const recorders = pgTable(
  'recorders',
  {
    ...ofCapture(),
    id: text().notNull(),
    /** Of the last batch that was stored. */
    sequence: integer().notNull().default(0),
    gaps: integer().notNull().default(0),
    dropped: integer().notNull().default(0),
    /** For each of its exchanges that has not finished: its index, and the count and weight of its messages. As JSON. */
    unfinished: text().notNull().default('{}'),
    /** The version of the recording that it has confirmed. */
    version: integer().notNull().default(0),
    finished: boolean().notNull().default(false),
    batchAt: timestamp('batch_at', { withTimezone: true }),
    connectedUntil: timestamp('connected_until', { withTimezone: true }),
  },
  (table) => [primaryKey({ columns: [table.captureKey, table.id] })],
);

/** Every value seen so far, so that any replica can go on sweeping them after a restart. */
export const recordedSecrets = pgTable(
  'recorded_secrets',
  {
    ...ofRecording(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    identity: text().notNull(),
    sealed: bytea().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.captureKey, table.position] }),
    index().on(table.captureKey, table.identity),
  ],
);
