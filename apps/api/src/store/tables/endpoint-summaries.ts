import { doublePrecision, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { captures } from './captures.ts';

/** Each capture's figures per endpoint, so that an endpoint's history does not need to read any entries. */
export const endpointSummaries = pgTable(
  'endpoint_summaries',
  {
    projectKey: integer('project_key').notNull(),
    captureKey: integer('capture_key')
      .notNull()
      .references(() => captures.key, { onDelete: 'cascade' }),
    endpoint: text().notNull(),
    firstIndex: integer('first_index').notNull(),
    /** When that first request started, in milliseconds since 1970. */
    startedAt: doublePrecision('started_at'),
    count: integer().notNull(),
    failed: integer().notNull(),
    p50: doublePrecision(),
    p95: doublePrecision(),
    avgBytes: doublePrecision('avg_bytes'),
  },
  (table) => [
    primaryKey({ columns: [table.projectKey, table.endpoint, table.captureKey] }),
    index().on(table.captureKey),
  ],
);
