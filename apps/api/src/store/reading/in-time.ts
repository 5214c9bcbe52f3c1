// Reads a capture's entry rows in order of time. The rows are sent as JSON arrays, which costs Postgres and this thread
// half as much as named columns.
import type { Transaction } from '../../platform/database/transaction.ts';
import { type CaptureKeys, ownedBy } from '../scope.ts';
import type { EntryRow } from './load.ts';

/**
 * The columns are grouped by type, because a Postgres array has one type. `rowOf` must unpack them in the same order.
 */
const LISTS = [
  `array[started_at, duration, size, transfer_size, blocked, dns, connect, ssl, send, wait, receive,
    request_headers_size, request_body_size, response_headers_size, response_body_size]`,
  `array[index, status, message_count, weight, request_body, response_body]`,
  `array[failed, pending, from_cache, third_party, websocket]`,
  `array[url, method, scheme, host, path, resource_type, priority, error, status_text, page_ref, server_address,
    request_version, request_type, request_state, response_version, response_type, response_state]`,
  'request_headers',
  'response_headers',
];

/** Each field is written out, because a loop over the column names is ten times slower. */
function rowOf([doubles = [], integers = [], flags = [], texts = [], request, response]: unknown[][]): EntryRow {
  const row: Record<keyof EntryRow, unknown> = {
    started_at: doubles[0],
    duration: doubles[1],
    size: doubles[2],
    transfer_size: doubles[3],
    blocked: doubles[4],
    dns: doubles[5],
    connect: doubles[6],
    ssl: doubles[7],
    send: doubles[8],
    wait: doubles[9],
    receive: doubles[10],
    request_headers_size: doubles[11],
    request_body_size: doubles[12],
    response_headers_size: doubles[13],
    response_body_size: doubles[14],
    index: integers[0],
    status: integers[1],
    message_count: integers[2],
    weight: integers[3],
    request_body: integers[4],
    response_body: integers[5],
    failed: flags[0],
    pending: flags[1],
    from_cache: flags[2],
    third_party: flags[3],
    websocket: flags[4],
    url: texts[0],
    method: texts[1],
    scheme: texts[2],
    host: texts[3],
    path: texts[4],
    resource_type: texts[5],
    priority: texts[6],
    error: texts[7],
    status_text: texts[8],
    page_ref: texts[9],
    server_address: texts[10],
    request_version: texts[11],
    request_type: texts[12],
    request_state: texts[13],
    response_version: texts[14],
    response_type: texts[15],
    response_state: texts[16],
    request_headers: request,
    response_headers: response,
  };
  return row as EntryRow;
}

/** Opens a cursor, and returns a function that fetches its next batch of rows. */
export async function rowsInTime(
  sql: Transaction,
  capture: CaptureKeys,
  batch: number,
): Promise<() => Promise<EntryRow[]>> {
  const lists = sql.unsafe(LISTS.map((list) => `array_to_json(${list})`).join());
  // The JSON is built in the outer query, so that Postgres sorts the narrow rows and builds the text only as rows are
  // fetched.
  await sql`
    declare in_time cursor for select '[' || concat_ws(',', ${lists}) || ']' as row
    from (select * from entries where ${ownedBy(sql, capture)} order by started_at nulls last, index) sorted
    order by started_at nulls last, index
  `;
  return async () =>
    (await sql.unsafe<{ row: string }[]>(`fetch ${batch} from in_time`)).map(({ row }) =>
      rowOf(JSON.parse(row) as unknown[][]),
    );
}
