import {
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { projects } from '../../identity/tables/projects.ts';
import { bytea } from '../../platform/database/columns.ts';
import { captures } from '../../store/tables/captures.ts';

/** Baselines and accepted changes belong to a repository and a name. */
const suite = () => ({
  projectKey: integer('project_key')
    .notNull()
    .references(() => projects.key, { onDelete: 'cascade' }),
  repository: text().notNull(),
  name: text().notNull(),
  createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
});

export const checks = pgTable(
  'checks',
  {
    captureKey: integer('capture_key')
      .primaryKey()
      .references(() => captures.key, { onDelete: 'cascade' }),
    ...suite(),
    verdict: text().$type<'passed' | 'failed'>().notNull(),
    baselineKey: integer('baseline_key').references(() => captures.key, { onDelete: 'set null' }),
    /** The branch whose passing runs are baselines, as this check named it. Null where an old report does not show it. */
    defaultBranch: text('default_branch'),
    /** Its items, notes and the rest, as JSON. */
    report: text().notNull(),
  },
  (table) => [index().on(table.projectKey, table.repository, table.name), index().on(table.baselineKey)],
);

/** A pin outlasts its capture, so that no check falls back to another baseline unnoticed. */
export const baselines = pgTable(
  'baselines',
  {
    ...suite(),
    captureKey: integer('capture_key').references(() => captures.key, { onDelete: 'set null' }),
    captureId: uuid('capture_id').notNull(),
    by: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.repository, table.name] }), index().on(table.captureKey)],
);

/** They outlast the capture that they were accepted on. */
export const acceptedChanges = pgTable(
  'accepted_changes',
  {
    id: uuid().primaryKey().defaultRandom(),
    ...suite(),
    key: text().notNull(),
    /** Of the repository, the name and the key, which together can be too long for an index. */
    hash: bytea().notNull(),
    level: doublePrecision(),
    endpoint: text().notNull(),
    detail: text().notNull(),
    by: text().notNull(),
  },
  (table) => [unique().on(table.projectKey, table.hash)],
);
