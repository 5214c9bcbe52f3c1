// Rebuilds entries from their rows in the traffic tables.
import {
  BINARY_START,
  BODY_START,
  type Body,
  type Entry,
  type Header,
  isGrpcType,
  isPageType,
  MESSAGE_HINT,
  MESSAGE_START,
  MESSAGES_READ,
  type Message,
  objectOf,
  PAGE_START,
  parseJson,
  type Side,
  type SideName,
  type Timings,
  TRAILERS_LENGTH,
  type Traits,
} from '@harken/analyzer';
import { ApiError } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { StoredCapture } from '../captures/find.ts';
import { type CaptureKeys, ownedBy, rowsWith, rowsWithIds } from '../scope.ts';

/**
 * How much of each entry to load.
 *
 * - `headers`: only the headers.
 * - `extras`: also the other HAR fields.
 * - `no bodies`: also the messages, without their content.
 * - `all`: everything.
 * - `bodies`: the headers, extras and whole bodies, but no messages.
 * - `diagnosis`: what rules read, which is the headers, the start of each body, and some of a stream's messages.
 */
export type Depth = 'headers' | 'extras' | 'no bodies' | 'all' | 'diagnosis' | 'bodies';

export interface Content {
  length: number;
  text: string | null;
  bytes: Buffer | null;
}

type PerSide<Column extends string, Value> = Record<`${SideName}_${Column}`, Value>;

export type EntryRow = Timings &
  PerSide<'version', string> &
  PerSide<'type', string | null> &
  PerSide<'state', Body['state']> &
  PerSide<'body' | 'headers_size' | 'body_size', number | null> &
  PerSide<'headers', number[]> &
  Pick<Traits, 'scheme' | 'host' | 'path' | 'priority' | 'failed' | 'websocket'> &
  Pick<Entry, 'index' | 'status' | 'pending' | 'duration' | 'size' | 'url' | 'method' | 'error'> & {
    weight: number;
    started_at: number | null;
    transfer_size: number | null;
    status_text: string;
    page_ref: string | null;
    server_address: string | null;
    resource_type: string;
    from_cache: boolean;
    third_party: boolean;
    message_count: number;
  };

const columnsOf = (side: SideName) =>
  ({
    version: `${side}_version`,
    headers: `${side}_headers`,
    type: `${side}_type`,
    state: `${side}_state`,
    body: `${side}_body`,
    headersSize: `${side}_headers_size`,
    bodySize: `${side}_body_size`,
  }) as const;

/** The column names are built once. Building them for each row is slower, because V8 must hash each new string. */
const SIDE_COLUMNS = { request: columnsOf('request'), response: columnsOf('response') };

export interface MessageRow extends Content, Pick<Message, 'direction' | 'time' | 'opcode'> {
  index: number;
  position: number;
  event_name: string | null;
  event_id: string | null;
  state: Body['state'];
}

/** Converts stored content to a `Body`. Content that was not loaded is reported as not captured. */
export function toBody(state: Body['state'], content: Content | undefined): Body {
  if (state !== 'text' && state !== 'binary') return { state };
  if (state === 'binary' && content?.bytes) return { state, bytes: content.bytes };
  const text = content?.text ?? content?.bytes?.toString();
  return text === undefined ? { state: 'not captured' } : { state: 'text', text };
}

export function traitsOfRow(row: EntryRow): Traits {
  const { scheme, host, path, priority, failed, websocket } = row;
  return {
    scheme,
    host,
    path,
    priority,
    failed,
    websocket,
    resourceType: row.resource_type,
    fromCache: row.from_cache,
    thirdParty: row.third_party,
  };
}

export async function findEntryRow(sql: Transaction, capture: StoredCapture, index: number): Promise<EntryRow> {
  const [row] = await sql<EntryRow[]>`select * from entries where ${ownedBy(sql, capture)} and index = ${index}`;
  if (row) return row;
  const skipped = capture.partial ? ', with gaps where a request was unreadable or deleted' : '';
  const message = `The capture has no request ${index}. It has ${capture.entryCount}, numbered from 0${skipped}. search_requests lists them.`;
  throw new ApiError(404, 'request_not_found', message);
}

async function byId<Row>(
  sql: Transaction,
  capture: CaptureKeys,
  table: 'headers' | 'bodies',
  ids: (number | null)[],
  columns: Fragment = sql`*`,
): Promise<Map<number | null, Row>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  if (wanted.length === 0) return new Map();
  const rows = await sql<(Row & { id: number })[]>`select ${columns} from ${rowsWithIds(sql, capture, table, wanted)}`;
  return new Map(rows.map((row) => [row.id, row]));
}

/** Selects the same messages as the analyzer's `trimForDiagnosis`: the first, the last, and those that hint at an error. */
function messagesForDiagnosis(sql: Transaction, source: Fragment): Promise<MessageRow[]> {
  return sql<MessageRow[]>`
    select index, time, opcode, direction, event_name, event_id, state, text, bytes from (
      select *, row_number() over in_order as nth, count(*) over (partition by index) as total,
        count(*) filter (where is_hinted) over in_order as hinted
      from (
        select index, position, time, opcode, direction, event_name, event_id, state,
          left(text, ${MESSAGE_START}) as text, substr(bytes, 1, ${4 * MESSAGE_START}) as bytes,
          left(text, 200) collate "C" ~* ${MESSAGE_HINT.source} as is_hinted
        from ${source}
      ) cut window in_order as (partition by index order by position)
    ) numbered
    where nth <= ${MESSAGES_READ} or nth > total - ${MESSAGES_READ} or (is_hinted and hinted <= ${MESSAGES_READ})
    order by index, position
  `;
}

async function loadMessages(
  sql: Transaction,
  capture: CaptureKeys,
  rows: EntryRow[],
  depth: Depth,
): Promise<Map<number, Message[]>> {
  const byIndex = new Map(
    rows.filter((row) => row.message_count > 0).map(({ index }): [number, Message[]] => [index, []]),
  );
  if (depth === 'headers' || depth === 'extras' || depth === 'bodies' || byIndex.size === 0) return new Map();
  const source = rowsWith(sql, capture, 'messages', 'index', [...byIndex.keys()]);
  const stored = await (depth === 'diagnosis'
    ? messagesForDiagnosis(sql, source)
    : sql<MessageRow[]>`
        select index, time, opcode, direction, event_name, event_id, state ${depth === 'no bodies' ? sql`` : sql`, text, bytes`}
        from ${source} order by index, position
      `);
  for (const row of stored) {
    const { direction, time, opcode } = row;
    byIndex.get(row.index)?.push({
      direction,
      time,
      opcode,
      eventName: row.event_name,
      eventId: row.event_id,
      body: toBody(row.state, row),
    });
  }
  return byIndex;
}

/** Loads the entries with these indexes, sorted by index. */
export async function loadEntries(
  sql: Transaction,
  capture: CaptureKeys,
  indexes: number[],
  depth: Depth,
): Promise<Entry[]> {
  const rows = await sql<
    EntryRow[]
  >`select * from ${rowsWith(sql, capture, 'entries', 'index', indexes)} order by index`;
  return assembleEntries(sql, capture, rows, depth);
}

function headerIds(rows: EntryRow[]): number[] {
  const ids = new Set<number>();
  for (const row of rows)
    for (const list of [row.request_headers, row.response_headers]) for (const id of list) ids.add(id);
  return [...ids];
}

function loadBodies(
  sql: Transaction,
  capture: CaptureKeys,
  rows: EntryRow[],
  depth: Depth,
): Promise<Map<number | null, Content>> {
  if (depth !== 'diagnosis')
    return byId(
      sql,
      capture,
      'bodies',
      depth === 'all' || depth === 'bodies' ? rows.flatMap((row) => [row.request_body, row.response_body]) : [],
      sql`id, length, text, bytes`,
    );
  const ids = rows.flatMap((row) => [row.request_body, row.response_body]);
  const pages = rows.flatMap((row) => (isPageType(row.response_type) ? (row.response_body ?? []) : []));
  const texts = new Set(
    rows.flatMap((row) => [
      row.request_state === 'text' && row.request_body,
      row.response_state === 'text' && row.response_body,
    ]),
  );
  const binaries = ids.flatMap((id) => (id === null || texts.has(id) ? [] : [id]));
  const trailed = rows.flatMap((row) => (isGrpcType(row.response_type) ? (row.response_body ?? []) : []));
  const most = sql`case when id = any(${pages}::int[]) then ${PAGE_START}::int else ${BODY_START}::int end`;
  return byId(
    sql,
    capture,
    'bodies',
    ids,
    sql`id, length, case when id = any(${trailed}::int[]) then right(text, ${TRAILERS_LENGTH}::int)
        when length > ${BODY_START} then left(text, ${most}) else text end as text,
      case when id = any(${trailed}::int[]) then substr(bytes, length(bytes) + 1 - ${TRAILERS_LENGTH}::int)
        else substr(bytes, 1, case when id = any(${binaries}::int[]) then ${BINARY_START}::int else 4 * ${most} end) end as bytes`,
  );
}

/** Loads the headers, bodies and messages for rows of `entries`, and returns the entries in the same order. */
export async function assembleEntries(
  sql: Transaction,
  capture: CaptureKeys,
  rows: EntryRow[],
  depth: Depth,
): Promise<Entry[]> {
  // Send the three queries together, so that Postgres does not wait for this thread between them.
  const [headers, bodies, messages] = await Promise.all([
    byId<Header>(sql, capture, 'headers', headerIds(rows), sql`id, name, value`),
    loadBodies(sql, capture, rows, depth),
    loadMessages(sql, capture, rows, depth),
  ]);
  const extraRows =
    depth === 'headers' || depth === 'diagnosis'
      ? []
      : await sql<{ index: number; fields: string }[]>`select index, fields from ${rowsWith(
          sql,
          capture,
          'extras',
          'index',
          rows.map(({ index }) => index),
        )}`;
  const extras = new Map(extraRows.map(({ index, fields }) => [index, objectOf(parseJson(fields))]));

  const pairs = new Map(Array.from(headers, ([id, { name, value }]) => [id, { name, value }]));
  const headersOf = (ids: number[]): Header[] => ids.map((id) => pairs.get(id) ?? { name: '', value: '' });
  const side = (row: EntryRow, columns: (typeof SIDE_COLUMNS)[SideName]): Side => ({
    httpVersion: row[columns.version],
    headers: headersOf(row[columns.headers]),
    mimeType: row[columns.type],
    body: toBody(row[columns.state], bodies.get(row[columns.body])),
    headersSize: row[columns.headersSize],
    bodySize: row[columns.bodySize],
  });
  return rows.map((row) => {
    const { blocked, dns, connect, ssl, send, wait, receive } = row;
    return {
      index: row.index,
      duration: row.duration,
      method: row.method,
      url: row.url,
      status: row.status,
      error: row.error,
      pending: row.pending,
      size: row.size,
      startedAt: row.started_at,
      pageRef: row.page_ref,
      statusText: row.status_text,
      request: side(row, SIDE_COLUMNS.request),
      response: side(row, SIDE_COLUMNS.response),
      transferSize: row.transfer_size,
      timings: { blocked, dns, connect, ssl, send, wait, receive },
      serverAddress: row.server_address,
      messages: messages.get(row.index) ?? [],
      extras: extras.get(row.index) ?? null,
    };
  });
}

/**
 * Loads a request or response body. With `most`, it loads only that many characters. `length` is always that of the
 * whole body.
 */
export async function loadBody(
  sql: Transaction,
  capture: StoredCapture,
  row: EntryRow,
  side: SideName,
  most = 2 ** 30,
): Promise<{ body: Body; length?: number }> {
  const [content] = await sql<Content[]>`
    select length, substr(text, 1, ${most}) as text, substr(bytes, 1, ${Math.min(most * 4, 2 ** 30)}) as bytes
    from bodies where ${ownedBy(sql, capture)} and id = ${row[`${side}_body`]}
  `;
  return { body: toBody(row[`${side}_state`], content), length: content?.length };
}

/** Returns the index after a capture's last entry. It is more than the number of entries if some were deleted. */
export async function endOfEntries(sql: Transaction, capture: CaptureKeys): Promise<number> {
  return onlyRow(
    await sql<
      { end: number }[]
    >`select coalesce(max(index), -1) + 1 as "end" from entries where ${ownedBy(sql, capture)}`,
  ).end;
}
