import { eq } from 'drizzle-orm';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { projects } from '../tables/projects.ts';

/**
 * Runs a change to a project's settings while no other change can run. The lock does not block uploads, which only
 * reference the project's row.
 */
export function withProjectLock<Result>(
  db: Db,
  projectKey: number,
  change: (tx: Db, project: typeof projects.$inferSelect) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) =>
    change(tx, onlyRow(await tx.select().from(projects).where(eq(projects.key, projectKey)).for('no key update'))),
  );
}
