import { type Entry, parseFilter } from '@harken/analyzer';
import type { ExportOptions } from '@harken/contract';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../captures/find.ts';
import { inBatches } from '../reading/batches.ts';
import { type Depth, loadEntries } from '../reading/load.ts';
import { ownedBy } from '../scope.ts';
import { conditionSql } from './condition-sql.ts';
import { withEndpoints } from './endpoint-condition.ts';

const BATCH = 500;

/** The entries of one capture that an export or a cost estimate reads. */
export interface SelectedEntries {
  readonly capture: StoredCapture;
  readonly indexes: number[];
  readonly weights: number[];
}

export async function selectEntries(
  sql: Transaction,
  context: ProjectContext,
  options: ExportOptions,
  among: Fragment = sql`true`,
): Promise<SelectedEntries> {
  const condition = parseFilter(options.filter ?? '');
  const capture = await findCapture(sql, context, options.capture);
  const [found] = await sql<[{ indexes: number[] | null; weights: number[] | null }]>`
    select json_agg(index order by index) as indexes, json_agg(weight order by index) as weights
    from entries e where ${ownedBy(sql, capture)} and ${among} and ${conditionSql(sql, await withEndpoints(sql, capture, condition), capture)}
  `;
  return { capture, indexes: found.indexes ?? [], weights: found.weights ?? [] };
}

/**
 * Loads the selected entries in batches. Each batch has its own transaction, so that a slow download does not hold a
 * database connection.
 */
export async function* loadInBatches(
  context: ProjectContext,
  { capture, indexes, weights }: SelectedEntries,
  depth: Depth,
): AsyncGenerator<Entry[]> {
  for (const wanted of inBatches(indexes, BATCH, (_, at) => weights[at] ?? 0)) {
    const batch = await readTraffic(context, async (sql) => {
      const isSame =
        await sql`select from captures where key = ${capture.key} and (${capture.state === 'open'} or revision = ${capture.revision})`;
      return isSame.length > 0 ? loadEntries(sql, capture, wanted, depth) : [];
    });
    // The download has already started, so the only way to report this is to fail it. A shorter file would look
    // complete.
    if (batch.length < wanted.length)
      throw new ApiError(
        404,
        'capture_not_found',
        'The capture, or part of it, was deleted or redacted again while it was being read.',
      );
    yield batch;
  }
}
