// What a diagnosis found. All of it can be worked out again from the capture, and goes when that does.
import { boolean, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { projects } from '../../identity/tables/projects.ts';
import { captures } from '../../store/tables/captures.ts';

const owner = () => ({
  projectKey: integer('project_key').notNull(),
  captureKey: integer('capture_key')
    .notNull()
    .references(() => captures.key, { onDelete: 'cascade' }),
});

/** Findings hold while the capture is at this revision and the rules at this version. */
export const diagnoses = pgTable(
  'diagnoses',
  {
    ...owner(),
    revision: integer().notNull(),
    rulesVersion: integer('rules_version').notNull(),
    notes: text().array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.captureKey] })],
);

export const findings = pgTable(
  'findings',
  {
    ...owner(),
    rank: integer().notNull(),
    rule: text().notNull(),
    quiet: boolean().notNull(),
    entries: integer().array().notNull(),
    /** Its severity, confidence and words, as JSON. */
    verdict: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.captureKey, table.rank] })],
);

export const mutedRules = pgTable('muted_rules', {
  projectKey: integer('project_key')
    .primaryKey()
    .references(() => projects.key, { onDelete: 'cascade' }),
  rules: text().array().notNull(),
});
