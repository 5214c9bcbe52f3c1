import { type EndpointRow, storable } from '@harken/analyzer';
import type { Transaction } from '../../platform/database/transaction.ts';
import { type CaptureKeys, ownedBy } from '../scope.ts';

/** If a capture has more endpoints than this, only the busiest get a summary. */
const MAX_ENDPOINTS = 5000;

/** Replaces the endpoint summaries of a capture, and marks them as current. `endpoints` must be complete. */
export async function writeSummaries(
  sql: Transaction,
  capture: CaptureKeys,
  endpoints: readonly EndpointRow[],
): Promise<void> {
  const rows = endpoints
    .toSorted((a, b) => b.count - a.count)
    .slice(0, MAX_ENDPOINTS)
    .map(({ endpoint, entries, count, failed, p50, p95, avgBytes }) => ({
      endpoint: storable(endpoint),
      first: entries[0],
      count,
      failed,
      p50,
      p95,
      bytes: avgBytes,
    }));
  await sql`delete from endpoint_summaries where ${ownedBy(sql, capture)}`;
  // Ignore conflicts, because two long endpoint names can be truncated to the same one.
  await sql`
    insert into endpoint_summaries (project_key, capture_key, endpoint, first_index, count, failed, p50, p95, avg_bytes, started_at)
    select ${capture.projectKey}, ${capture.key}, *, (select started_at from entries where ${ownedBy(sql, capture)} and index = summary.first)
    from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as summary (endpoint text, first int, count int, failed int, p50 float8, p95 float8, bytes float8)
    on conflict do nothing
  `;
  await sql`update captures set summary_revision = revision where key = ${capture.key}`;
}
