// Builds the pages of request rows that every list of requests returns.
import { type Condition, clip, isoTime, reasonsOf, rounded, type SideName, searchedSides } from '@harken/analyzer';
import type { RequestRow, Sort } from '@harken/contract';
import type { ProjectContext } from '../../operation/index.ts';
import { badCursor, openPage, type Page } from '../../operation/paging.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../captures/find.ts';
import { idIn } from '../captures/links.ts';
import { ownedBy, type Scope } from '../scope.ts';
import { conditionSql } from './condition-sql.ts';
import { findHits, findPageOf, type Hits, type Selection } from './hits.ts';
import { locationOf, locationSql, type StoredLocation } from './location.ts';

const URL_LENGTHS = { mcp: 200, rest: 2000 };
/** A little more of a URL is read than is ever shown, so that `clip` can mark it as cut. */
const URL_READ = URL_LENGTHS.rest + 100;

export interface ListedRow {
  capture: string;
  index: number;
  method: string;
  url: string;
  status: number;
  duration: number | null;
  size: number | null;
  startedAt: number | null;
  error: string | null;
  /** The failure's message, if it was loaded. */
  message?: string | null;
  redirect?: StoredLocation | null;
}

export interface FoundRow extends ListedRow {
  message: string | null;
  pageRef: string | null;
  /** Whether this row matches each of the reasons in `reasonsOf(condition)`. */
  reasons: boolean[];
}

export function toRequestRow(row: ListedRow, urlLength: number): RequestRow {
  const { capture, index, status, size } = row;
  const [method, url] = [clip(row.method, 32), clip(row.url, urlLength)];
  // A gRPC call fails under status 200, so only its message can show that.
  const cause = row.error ?? (status < 400 ? row.message : undefined);
  const error = cause === null || cause === undefined ? undefined : clip(cause, Math.min(urlLength, 400));
  const location = locationOf(row);
  return {
    capture,
    index,
    method,
    url,
    status,
    duration: rounded(row.duration),
    size,
    timestamp: isoTime(row.startedAt),
    error,
    location: location && clip(location, urlLength),
  };
}

export function listedRow(context: ProjectContext, row: ListedRow): RequestRow {
  return toRequestRow(row, URL_LENGTHS[context.channel]);
}

export function clippedNote(rows: Pick<RequestRow, 'url' | 'location'>[]): string | false {
  return (
    rows.some(({ url, location }) => url.endsWith('…') || location?.endsWith('…')) &&
    'A URL that ends in … is truncated. get_request returns all of it.'
  );
}

/**
 * Finds the capture and the page that a list should read. Later pages keep the first page's capture, even if `latest`
 * now means another.
 */
export async function openCapturePage(
  sql: Transaction,
  context: ProjectContext,
  input: { capture?: string; limit?: number; cursor?: string },
): Promise<{ capture: StoredCapture; page: Required<Page> }> {
  const page = openPage(context, input);
  const named = idIn(input.capture ?? '')?.toLowerCase();
  if (page.anchor && (!idIn(page.anchor) || (named && named !== page.anchor))) throw badCursor();
  const capture = await findCapture(sql, context, page.anchor ?? input.capture);
  return { capture, page: { ...page, anchor: capture.id } };
}

/** Returns the argument list of a `json_build_object` over `entries e` that builds a `ListedRow`. */
export function rowFields(sql: Transaction): Fragment {
  return sql`
    'capture', (select id from captures where key = e.capture_key), 'index', e.index, 'method', left(method, 100),
    'url', left(url, ${URL_READ}), 'status', status, 'duration', duration, 'size', size,
    'startedAt', started_at, 'error', left(error, 500), 'message', failure_message,
    'redirect', ${locationSql(sql, URL_READ)}
  `;
}

const isEverything = (condition: Condition): boolean =>
  condition.type === 'and' && condition.conditions.every(isEverything);

export async function findRows(
  sql: Transaction,
  selection: Selection & { readonly scope: { readonly entryCount?: number } },
  page: Page,
  sort?: Sort,
): Promise<Pick<Hits<FoundRow>, 'total' | 'rows' | 'noise'>> {
  const reasons = reasonsOf(selection.condition).reduce(
    (list, { unlessCertain }) =>
      sql`${list} || (${unlessCertain ? conditionSql(sql, unlessCertain, 'few') : sql`true`} is true)`,
    sql`array[]::boolean[]`,
  );
  const fields = sql`${rowFields(sql)}, 'pageRef', left(page_ref, 100), 'reasons', ${reasons}`;
  const { entryCount: total } = selection.scope;
  if (total === undefined || selection.hiding.length > 0 || !isEverything(selection.condition))
    return findHits(sql, selection, { ...page, sort }, fields);
  return { total, rows: await findPageOf(sql, selection, total, { ...page, sort }, fields), noise: undefined };
}

/** Returns a note that says how many bodies a search could not look in, or false if it saw them all. */
export function unsearchedNote(sql: Transaction, scope: Scope, condition: Condition): Promise<string | false> {
  return unseenBodiesNote(sql, scope, searchedSides(condition));
}

export async function unseenBodiesNote(
  sql: Transaction,
  scope: Scope,
  sides: readonly SideName[],
): Promise<string | false> {
  if (sides.length === 0) return false;
  const unseen = sql.unsafe(
    sides.map((side) => `${side}_state in ('not captured', 'too large', 'deleted')`).join(' or '),
  );
  const [{ count }] = await sql<
    [{ count: number }]
  >`select count(*)::int from entries where ${ownedBy(sql, scope)} and (${unseen})`;
  return (
    count > 0 &&
    `${count} of the requests have a body that was not captured, too large or deleted, and so was not searched.`
  );
}
