import type { CaptureRow } from '@harken/contract';
import type { ProjectContext } from '../../operation/index.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { captureUrl } from '../../store/captures/links.ts';

interface CaptureQueryRow
  extends Pick<CaptureRow, 'id' | 'name' | 'state' | 'source' | 'entryCount' | 'failedCount' | 'partial'> {
  createdAt: Date;
  createdBy: string | null;
  branch: string | null;
  commit: string | null;
  labels: string[];
  pinned: boolean;
  baseline: boolean;
  check: CaptureRow['check'] | null;
  statusCounts: number[];
}

export const WITH_UPLOADERS = 'captures c left join people on people.id = created_by';

/**
 * Returns captures in the form that lists show. `rest` is the query from its WHERE clause onward, over the tables in
 * `WITH_UPLOADERS`.
 */
export async function captureRows(sql: Transaction, context: ProjectContext, rest: Fragment): Promise<CaptureRow[]> {
  const rows = await sql<CaptureQueryRow[]>`
    select c.id, name, state, source, entry_count as "entryCount", failed_count as "failedCount", partial,
      c.created_at as "createdAt", people.email as "createdBy", branch, commit, labels, pinned, status_counts as "statusCounts",
      (select verdict from checks where capture_key = c.key) as "check", exists (select from baselines where capture_key = c.key) as baseline
    from ${sql.unsafe(WITH_UPLOADERS)} ${rest}
  `;
  return rows.map(({ statusCounts, ...row }) => ({
    ...row,
    url: captureUrl(context.services.settings, row.id),
    createdAt: row.createdAt.toISOString(),
    createdBy: row.createdBy ?? undefined,
    branch: row.branch ?? undefined,
    commit: row.commit ?? undefined,
    labels: row.labels.length > 0 ? row.labels : undefined,
    pinned: row.pinned || undefined,
    baseline: row.baseline || undefined,
    check: row.check ?? undefined,
    statuses: Object.fromEntries(
      statusCounts.flatMap((count, hundreds) => (count > 0 ? [[hundreds === 0 ? '0' : `${hundreds}xx`, count]] : [])),
    ),
  }));
}
