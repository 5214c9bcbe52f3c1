// The tables that hold a capture's traffic. They have no foreign keys, because checking one for every row would take
// longer than storing the row. They stay consistent because each upload and each deletion is one transaction.
import { sql } from 'drizzle-orm';
import { boolean, doublePrecision, index, integer, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';

const owner = { projectKey: integer('project_key').notNull(), captureKey: integer('capture_key').notNull() };

/**
 * One narrow row for each entry, used by lists and statistics. Times are in milliseconds. Sizes are doubles, because
 * the driver reads those as numbers and bigints as strings.
 */
export const entries = pgTable(
  'entries',
  {
    ...owner,
    index: integer().notNull(),
    status: smallint().notNull(),
    failed: boolean().notNull(),
    pending: boolean().notNull(),
    startedAt: doublePrecision('started_at'),
    duration: doublePrecision(),
    size: doublePrecision(),
    transferSize: doublePrecision('transfer_size'),
    host: text().notNull(),
    url: text().notNull(),
    method: text().notNull(),
    scheme: text().notNull(),
    path: text().notNull(),
    resourceType: text('resource_type').notNull(),
    priority: text(),
    fromCache: boolean('from_cache').notNull(),
    thirdParty: boolean('third_party').notNull(),
    websocket: boolean().notNull(),
    error: text(),
    failureMessage: text('failure_message'),
    /** The failure's message with its ids and numbers removed. Failures are grouped by it. */
    failurePattern: text('failure_pattern'),
    statusText: text('status_text').notNull(),
    pageRef: text('page_ref'),
    serverAddress: text('server_address'),
    requestVersion: text('request_version').notNull(),
    responseVersion: text('response_version').notNull(),
    requestType: text('request_type'),
    responseType: text('response_type'),
    requestState: text('request_state').notNull(),
    responseState: text('response_state').notNull(),
    requestBody: integer('request_body'),
    responseBody: integer('response_body'),
    messageCount: integer('message_count').notNull(),
    /** The approximate bytes needed to load the whole entry. Readers use it to size their batches. */
    weight: integer().notNull(),
    requestHeadersSize: doublePrecision('request_headers_size'),
    responseHeadersSize: doublePrecision('response_headers_size'),
    requestBodySize: doublePrecision('request_body_size'),
    responseBodySize: doublePrecision('response_body_size'),
    blocked: doublePrecision(),
    dns: doublePrecision(),
    connect: doublePrecision(),
    ssl: doublePrecision(),
    send: doublePrecision(),
    wait: doublePrecision(),
    receive: doublePrecision(),
    /** The ids of the entry's rows in `headers`, in their original order. */
    requestHeaders: integer('request_headers').array().notNull(),
    responseHeaders: integer('response_headers').array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.projectKey, table.captureKey, table.index] }),
    index('entries_failed').on(table.projectKey, table.captureKey).where(sql`failed`),
  ],
);

/** Each distinct header of a capture, stored once. */
export const headers = pgTable(
  'headers',
  { ...owner, id: integer().notNull(), name: text().notNull(), value: text().notNull() },
  (table) => [primaryKey({ columns: [table.projectKey, table.captureKey, table.id] })],
);

/**
 * Text is stored in `text`. Binary content, and text that contains NUL, is stored in `bytes`. `length` counts UTF-16
 * units for text, and otherwise bytes. `decoded` is the JSON form of a binary format such as protobuf, and only searches
 * read it.
 */
const content = { length: integer().notNull(), text: text(), bytes: bytea(), decoded: text() };

/** Each distinct body of a capture, stored once. */
export const bodies = pgTable('bodies', { ...owner, id: integer().notNull(), ...content }, (table) => [
  primaryKey({ columns: [table.projectKey, table.captureKey, table.id] }),
]);

export const messages = pgTable(
  'messages',
  {
    ...owner,
    index: integer().notNull(),
    position: integer().notNull(),
    time: doublePrecision(),
    /** The WebSocket opcode. It is null for a server-sent event. */
    opcode: smallint(),
    direction: text().notNull(),
    eventName: text('event_name'),
    eventId: text('event_id'),
    state: text().notNull(),
    ...content,
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.captureKey, table.index, table.position] })],
);

/**
 * An entry's other HAR fields, as JSON. They are kept apart because they can be much larger than the entry, and no list
 * needs them.
 */
export const extras = pgTable('extras', { ...owner, index: integer().notNull(), fields: text().notNull() }, (table) => [
  primaryKey({ columns: [table.projectKey, table.captureKey, table.index] }),
]);

/** A capture's events. `group` is the one whose limit the event counts against, and `fields` is the event as JSON. */
export const events = pgTable(
  'events',
  {
    ...owner,
    position: integer().notNull(),
    time: doublePrecision().notNull(),
    group: text().notNull(),
    fields: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.captureKey, table.position] })],
);

/**
 * The facts of each handle. An identity can have two rows: one if the handle was already in the uploaded file
 * (`arrived`), and one if Harken made it from a secret in that file.
 */
export const handles = pgTable(
  'handles',
  { ...owner, identity: text().notNull(), arrived: boolean().notNull(), facts: text().notNull() },
  (table) => [index().on(table.projectKey, table.captureKey, table.identity)],
);
