import { boolean, doublePrecision, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import { projects } from '../../identity/tables/projects.ts';

/** A project that has no row here keeps everything. */
export const retentionPolicies = pgTable('retention_policies', {
  projectKey: integer('project_key')
    .primaryKey()
    .references(() => projects.key, { onDelete: 'cascade' }),
  enabled: boolean().notNull(),
  maxAgeDays: doublePrecision('max_age_days'),
  bodyAgeDays: doublePrecision('body_age_days'),
  maxTotalBytes: doublePrecision('max_total_bytes'),
  keepUrlPatterns: text('keep_url_patterns').array().notNull(),
  intervalMinutes: integer('interval_minutes').notNull(),
  ranAt: timestamp('ran_at', { withTimezone: true }),
  /** What the last run deleted, as JSON. */
  freed: text(),
});
