import { type Condition, type EndpointEntry, EndpointTable, operationOf } from '@harken/analyzer';
import type { Transaction } from '../../platform/database/transaction.ts';
import { extrasIfDeleted, summaryIn } from '../reading/body-summary.ts';
import type { CaptureKeys } from '../scope.ts';
import { withEndpoints } from '../selecting/endpoint-condition.ts';
import { entriesIn, payloadStart } from '../selecting/sources.ts';

const BATCH = 1000;

interface EndpointEntryRow extends Omit<EndpointEntry, 'operation'> {
  url: string;
  type: string | null;
  payload: string | null;
  extras: string | null;
}

export async function readTable(
  sql: Transaction,
  capture: CaptureKeys,
  by: 'endpoint' | 'host',
  condition: Condition,
  /** The indexes of further requests to count as failed. */
  alsoFailed: ReadonlySet<number> = new Set(),
): Promise<EndpointTable> {
  const table = new EndpointTable(by);
  const batches = sql<EndpointEntryRow[]>`
    select index, left(method, 20) as method, left(host, 100) as host, left(path, 500) as path, failed, duration, size,
      left(url, 2000) as url, left(request_type, 100) as type, case when ${by === 'endpoint'} then ${payloadStart(sql)} end as payload, ${extrasIfDeleted(sql)} as extras
    from ${entriesIn(sql, capture, await withEndpoints(sql, capture, condition))} order by index
  `.cursor(BATCH);
  for await (const rows of batches)
    for (const row of rows)
      table.add({
        ...row,
        failed: row.failed || alsoFailed.has(row.index),
        operation: operationOf(row.url, row.type, row.payload ?? '') ?? summaryIn(row.extras)?.operation,
      });
  return table;
}
