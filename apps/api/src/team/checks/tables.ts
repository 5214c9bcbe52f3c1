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

/** Checks, baselines and accepted changes are grouped by a repository and a check name. */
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
    /**
     * The default branch that this check was given. Passing runs on that branch become baselines. It is null for old
     * checks that did not record the branch.
     */
    defaultBranch: text('default_branch'),
    /** The report's items, notes and options, as JSON. */
    report: text().notNull(),
  },
  (table) => [index().on(table.projectKey, table.repository, table.name), index().on(table.baselineKey)],
);

/**
 * The pinned baselines. A pin remains after its capture is deleted, so that a check fails instead of silently using
 * another baseline.
 */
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

/** The accepted changes. They remain after the capture on which they were accepted is deleted. */
export const acceptedChanges = pgTable(
  'accepted_changes',
  {
    id: uuid().primaryKey().defaultRandom(),
    ...suite(),
    key: text().notNull(),
    /** A hash of the repository, name and key, which together can be too long for an index. */
    hash: bytea().notNull(),
    level: doublePrecision(),
    endpoint: text().notNull(),
    detail: text().notNull(),
    by: text().notNull(),
  },
  (table) => [unique().on(table.projectKey, table.hash)],
);
