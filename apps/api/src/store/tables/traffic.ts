// A capture's traffic. These tables have no foreign keys, whose check on every row would cost more than the rest of
// storing it: an upload and a deletion are each one transaction instead.
import { sql } from 'drizzle-orm';
import { boolean, doublePrecision, index, integer, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';

const owner = { projectKey: integer('project_key').notNull(), captureKey: integer('capture_key').notNull() };

/** Narrow, for lists and statistics. Times are milliseconds; sizes are doubles, which the driver reads as numbers. */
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
    /** The message without its ids and numbers, by which failures are grouped. */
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
    /** Roughly the bytes that loading the whole entry takes, by which a stream of entries sizes its batches. */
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
    /** Ids in `headers`, in order. */
    requestHeaders: integer('request_headers').array().notNull(),
    responseHeaders: integer('response_headers').array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.projectKey, table.captureKey, table.index] }),
    index('entries_failed').on(table.projectKey, table.captureKey).where(sql`failed`),
  ],
);

/** Each distinct pair, once for each capture. */
export const headers = pgTable(
  'headers',
  { ...owner, id: integer().notNull(), name: text().notNull(), value: text().notNull() },
  (table) => [primaryKey({ columns: [table.projectKey, table.captureKey, table.id] })],
);

/** Text without NUL is in `text`, anything else in `bytes`. `length` counts UTF-16 units of text, or bytes. */
const content = { length: integer().notNull(), text: text(), bytes: bytea() };

/** Each distinct body, once for each capture. */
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
    /** Null for a server-sent event. */
    opcode: smallint(),
    direction: text().notNull(),
    eventName: text('event_name'),
    eventId: text('event_id'),
    state: text().notNull(),
    ...content,
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.captureKey, table.index, table.position] })],
);

/** An entry's other fields, as JSON. They can be far wider than the entry, and no list needs them. */
export const extras = pgTable('extras', { ...owner, index: integer().notNull(), fields: text().notNull() }, (table) => [
  primaryKey({ columns: [table.projectKey, table.captureKey, table.index] }),
]);

/** Not unique: a handle can both arrive in a file and be made from it. */
export const handles = pgTable(
  'handles',
  { ...owner, identity: text().notNull(), arrived: boolean().notNull(), facts: text().notNull() },
  (table) => [index().on(table.projectKey, table.captureKey, table.identity)],
);
