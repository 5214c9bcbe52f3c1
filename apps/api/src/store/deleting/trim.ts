// Deletes part of a capture. A dry run and a real run compute the same plan, so their counts agree. Only the real run
// applies it.
import type { CleanupCounts } from '@harken/contract';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { type CaptureKeys, ownedBy } from '../scope.ts';
import { sumOfBytes } from '../space/sizes.ts';
import { refreshSummaries } from '../summaries/refresh.ts';
import { deleteLeftovers } from '../writing/redact-again.ts';
import { keepBodySummaries } from './body-summaries.ts';
import { LOST_BODIES, LOST_REQUESTS, withWarning } from './warnings.ts';

export interface Trim {
  /** A SQL condition on `entries e` that selects the entries. */
  readonly among: Fragment;
  /**
   * If this is given, only bodies are deleted and the entries stay. It returns a SQL condition on a body's type and its
   * size in bytes.
   */
  readonly bodies?: (type: Fragment, size: Fragment) => Fragment;
  /** Keeps a summary of the deleted bodies, so that the capture can still serve as a baseline. */
  readonly keepsSummaries?: boolean;
  /** Keeps the facts and originals of all handles. An open recording stores them only once, and may meet them again. */
  readonly keepsSecrets?: boolean;
}

export interface Plan extends Omit<CleanupCounts, 'deletedCaptures'> {
  readonly apply: () => Promise<void>;
}

const HAS_CONTENT = "in ('text', 'binary')";
const SIZE = 'coalesce(octet_length(text), octet_length(bytes))';

async function indexesOf(sql: Transaction, capture: CaptureKeys, test: Fragment): Promise<number[]> {
  const found = await sql<
    { indexes: number[] }[]
  >`select coalesce(json_agg(index), '[]') as indexes from entries e where ${ownedBy(sql, capture)} and ${test}`;
  return onlyRow(found).indexes;
}

/**
 * Returns a SQL test for membership in `indexes`, written so that the planner uses a hash even if the capture has no
 * statistics.
 */
const isAmong = (sql: Transaction, indexes: number[]): Fragment =>
  sql`((index in (select unnest(${indexes}::int[]))) is true)`;

async function bytesOf(
  sql: Transaction,
  capture: CaptureKeys,
  table: Parameters<typeof sumOfBytes>[1],
  test: Fragment,
): Promise<number> {
  return onlyRow(
    await sql<
      { bytes: number }[]
    >`select ${sumOfBytes(sql, table)} as bytes from ${sql(table)} where ${ownedBy(sql, capture)} and ${test}`,
  ).bytes;
}

/**
 * Counts the bytes of headers or bodies that the deletion would free. Equal values are stored once, so a value is freed
 * only if no remaining entry uses it.
 */
function unusedBytes(
  sql: Transaction,
  capture: CaptureKeys,
  table: 'headers' | 'bodies',
  stillUsed: Fragment,
): Promise<number> {
  const own = ownedBy(sql, capture);
  const unused = sql`select id from ${sql(table)} where ${own} except select unnest(${stillUsed}) from entries where ${own}`;
  // On a capture without statistics, `= any(...)` would scan the whole list for each row. This form uses a hash.
  return bytesOf(sql, capture, table, sql`(id in (${unused})) is true`);
}

/** Deletes the facts and the encrypted original of each handle that no longer appears in the capture. */
export async function deleteLostSecrets(sql: Transaction, capture: CaptureKeys): Promise<void> {
  const own = ownedBy(sql, capture);
  const content = sql`concat_ws(' ', coalesce(text, encode(bytes, 'escape')), decoded)`;
  await sql`
    with texts (text) as (
      select concat_ws(' ', name, value) from headers where ${own}
      union all select ${content} from bodies where ${own}
      union all select concat_ws(' ', event_name, event_id, ${content}) from messages where ${own}
      union all select concat_ws(' ', url, method, status_text, error, page_ref, request_type, response_type) from entries where ${own}
      union all select fields from extras where ${own}
      union all select fields from events where ${own}
      union all select concat_ws(' ', name, log) from captures where key = ${capture.key}
    ), lost as materialized (
      select identity from handles where ${own}
      except select (regexp_matches(text, 'REDACTED_[a-z-]+_([0-9a-f]{12})', 'g'))[1] from texts where strpos(text, 'REDACTED_') > 0
    ), facts as (
      delete from handles where ${own} and identity = any(array(select identity from lost))
    )
    delete from originals where ${own} and identity = any(array(select identity from lost))
  `;
}

async function planRequests(sql: Transaction, capture: CaptureKeys, among: Fragment): Promise<Plan> {
  const own = ownedBy(sql, capture);
  const indexes = await indexesOf(sql, capture, among);
  const isGone = isAmong(sql, indexes);
  let freedBytes = 0;
  if (indexes.length > 0) {
    for (const table of ['entries', 'extras', 'messages'] as const)
      freedBytes += await bytesOf(sql, capture, table, isGone);
    freedBytes += await unusedBytes(
      sql,
      capture,
      'headers',
      sql`case when not ${isGone} then request_headers || response_headers end`,
    );
    freedBytes += await unusedBytes(
      sql,
      capture,
      'bodies',
      sql`case when not ${isGone} then array[request_body, response_body] end`,
    );
  }
  const apply = async (): Promise<void> => {
    for (const table of ['entries', 'extras', 'messages', 'notes'])
      await sql`delete from ${sql(table)} where ${own} and ${isGone}`;
    await sql`delete from endpoint_summaries where ${own}`;
    await sql`
      with remaining as materialized (select least(status / 100, 5) as class, failed from entries where ${own})
      update captures set revision = revision + 1, partial = true, warnings = ${withWarning(sql, LOST_REQUESTS)},
        entry_count = (select count(*) from remaining), failed_count = (select count(*) from remaining where failed),
        status_counts = array(select (select count(*) from remaining where class = each) from generate_series(0, 5) each order by each)
      where key = ${capture.key}
    `;
  };
  return { deletedRequests: indexes.length, deletedBodies: 0, freedBytes, apply };
}

async function planBodies(
  sql: Transaction,
  capture: CaptureKeys,
  { among, keepsSummaries }: Trim,
  isWanted: NonNullable<Trim['bodies']>,
): Promise<Plan> {
  const own = ownedBy(sql, capture);
  const onSide = (side: string): Promise<number[]> => {
    const size = sql`(select ${sql.unsafe(SIZE)} from bodies where ${own} and id = e.${sql(`${side}_body`)})`;
    return indexesOf(
      sql,
      capture,
      sql`e.${sql(`${side}_state`)} ${sql.unsafe(HAS_CONTENT)} and ${among} and ${isWanted(sql`e.${sql(`${side}_type`)}`, size)}`,
    );
  };
  const [requests, responses] = [await onSide('request'), await onSide('response')];
  const streams = await indexesOf(sql, capture, sql`e.message_count > 0 and ${among}`);
  const typeOfStream = sql`(select response_type from entries e where ${own} and e.index = messages.index)`;
  const [isRequest, isResponse] = [isAmong(sql, requests), isAmong(sql, responses)];
  // An event stream's messages are copies of its body, so they are deleted with it, however small each one is.
  const isGoneMessage = sql`index = any(${streams}::int[]) and state ${sql.unsafe(HAS_CONTENT)}
    and (opcode is null and ${isResponse} or ${isWanted(typeOfStream, sql`${sql.unsafe(SIZE)}`)})`;
  const messages = onlyRow(
    await sql<{ count: number; bytes: number }[]>`
      select count(*)::int, coalesce(sum(coalesce(pg_column_size(text), pg_column_size(bytes))), 0)::float8 as bytes from messages where ${own} and ${isGoneMessage}
    `,
  );
  const stillUsed = sql`array[case when not ${isRequest} then request_body end, case when not ${isResponse} then response_body end]`;
  const count = requests.length + responses.length;
  const apply = async (): Promise<void> => {
    // A history needs the operations' names and the errors that are in these bodies.
    await refreshSummaries(sql, capture);
    if (keepsSummaries) await keepBodySummaries(sql, capture, new Set([...requests, ...responses]));
    await sql`update entries set request_state = 'deleted', request_body = null where ${own} and ${isRequest}`;
    // `failure_message` quotes the response body, so it must be deleted too.
    await sql`update entries set response_state = 'deleted', response_body = null, failure_message = null, failure_pattern = null where ${own} and ${isResponse}`;
    await sql`update messages set state = 'deleted', text = null, bytes = null, decoded = null where ${own} and ${isGoneMessage}`;
    // Mark the endpoint summaries as current. Their figures are unchanged, and without the bodies the names of GraphQL
    // operations could not be worked out again.
    await sql`
      update captures set revision = revision + 1, summary_revision = summary_revision + 1,
        warnings = ${withWarning(sql, LOST_BODIES)}
      where key = ${capture.key}
    `;
  };
  const freedBytes = messages.bytes + (count > 0 ? await unusedBytes(sql, capture, 'bodies', stillUsed) : 0);
  return { deletedRequests: 0, deletedBodies: count + messages.count, freedBytes, apply };
}

/** Plans a partial deletion. A caller that will apply the plan must lock the capture's row before calling this. */
export async function planTrim(sql: Transaction, capture: CaptureKeys, trim: Trim): Promise<Plan> {
  const { among, bodies } = trim;
  const plan = await (bodies ? planBodies(sql, capture, trim, bodies) : planRequests(sql, capture, among));
  return {
    ...plan,
    async apply() {
      if (plan.deletedRequests + plan.deletedBodies === 0) return;
      await sql`select set_config('statement_timeout', '0', true)`;
      await plan.apply();
      await deleteLeftovers(sql, capture);
      if (!trim.keepsSecrets) await deleteLostSecrets(sql, capture);
    },
  };
}
