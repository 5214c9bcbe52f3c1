import { clip, graphqlOperations, PHASES, parseFilter, type Timings, timeRange } from '@harken/analyzer';
import { findTableRow, listTableRows, type TableRow } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findCapture } from '../../store/captures/find.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { findScope } from '../../store/selecting/find-scope.ts';
import { findHits, findOffset } from '../../store/selecting/hits.ts';
import { noiseInForce } from '../../store/selecting/noise.ts';
import { type ListedRow, rowFields, toRequestRow, unsearchedNote } from '../../store/selecting/rows.ts';
import { payloadStart } from '../../store/selecting/sources.ts';

const DEFAULT_LIMIT = 100;
const URL_LENGTH = 1000;
const MAX_OPERATIONS = 10;

type CopiedField =
  'captureName' | 'host' | 'resourceType' | 'mimeType' | 'priority' | 'transferSize' | 'failed' | 'fromCache';

interface TableQueryRow extends ListedRow, Pick<TableRow, CopiedField> {
  pending: boolean;
  hasNotes: boolean;
  message: string | null;
  requestType: string | null;
  bodyStart: string | null;
  timings: Timings;
}

function fields(sql: Transaction): Fragment {
  return sql`
    ${rowFields(sql)}, 'captureName', (select name from captures where key = e.capture_key), 'host', left(host, 200),
    'resourceType', left(resource_type, 40), 'mimeType', left(response_type, 100), 'priority', left(priority, 20),
    'transferSize', transfer_size, 'failed', failed, 'pending', pending, 'fromCache', from_cache, 'requestType', left(request_type, 100),
    'timings', json_build_object(${sql.unsafe(PHASES.map((phase) => `'${phase}', "${phase}"`).join(', '))}),
    'bodyStart', ${payloadStart(sql)}, 'hasNotes', exists (select from notes n where (n.capture_key, n.index) = (e.capture_key, e.index))
  `;
}

function toTableRow(row: TableQueryRow): TableRow {
  const operations = graphqlOperations(row.url, row.requestType, row.bodyStart).slice(0, MAX_OPERATIONS);
  return {
    ...row,
    error: undefined,
    pending: row.pending || undefined,
    hasNotes: row.hasNotes || undefined,
    ...toRequestRow(row, URL_LENGTH),
    message: row.message === null ? undefined : clip(row.message, 300),
    operations: operations.length > 0 ? operations : undefined,
  };
}

export const rows: Handler = handle(listTableRows, (input, context) =>
  scanTraffic(context, async (sql) => {
    const { limit = DEFAULT_LIMIT, offset = 0, sort } = input;
    const scope = await findScope(sql, context, input);
    const condition = await withEndpoints(sql, scope, parseFilter(input.filter ?? ''));
    const hiding = await noiseInForce(sql, context, scope, input);
    const hits = await findHits<TableQueryRow>(sql, { scope, condition, hiding }, { limit, offset, sort }, fields(sql));
    return {
      capture: scope.id,
      asOf: scope.asOf,
      total: hits.total,
      timeRange: timeRange(hits.start, hits.end),
      items: hits.rows.map(toTableRow),
      noise: hits.noise,
      notes: notesOf(await unsearchedNote(sql, scope, condition)),
    };
  }),
);

export const rowOffset: Handler = handle(findTableRow, (input, context) =>
  scanTraffic(context, async (sql) => {
    const scope = await findCapture(sql, context, input.capture);
    const condition = await withEndpoints(sql, scope, parseFilter(input.filter ?? ''));
    const hiding = await noiseInForce(sql, context, scope, input);
    return { capture: scope.id, offset: await findOffset(sql, { scope, condition, hiding }, input.index, input.sort) };
  }),
);
