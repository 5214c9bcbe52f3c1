// Reads where a redirect leads, for the rows of a list, without loading the entry.
import { parseJson, resolveLocation, textOf } from '@harken/analyzer';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';

/** Where a redirect leads, as it is stored. It may be relative to the request's URL. */
export interface StoredLocation {
  readonly header?: string;
  /** The HAR's `redirectURL`, as the inside of a JSON string. Some exporters write it and leave out the header. */
  readonly recorded?: string | null;
}

/** The SQL form of `isRedirectStatus`, in the analyzer's http/redirects.ts. */
export const isRedirectSql = (sql: Transaction): Fragment => sql`status between 300 and 399 and status <> 304`;

const FIELD = '"redirectURL":"';
/** Postgres's JSON functions fail on an escaped NUL anywhere in the extras, so a pattern finds the field instead. */
const RECORDED = String.raw`^${FIELD}((?:[^"\\]|\\u....|\\[^u])*)`;

/** Returns SQL for the `StoredLocation` of the entry `e`. For any other row than a redirect, it reads no other table. */
export function locationSql(sql: Transaction, length: number): Fragment {
  return sql`
    case when ${isRedirectSql(sql)} then coalesce((
      select json_build_object('header', left(found.value, ${length}))
      from unnest(e.response_headers) with ordinality listed (id, position) cross join lateral (
        select name, value from headers h
        where (h.project_key, h.capture_key, h.id) = (e.project_key, e.capture_key, listed.id) offset 0
      ) found
      where lower(found.name collate "C") = 'location' and found.value <> '' order by listed.position limit 1
    ), (
      select json_build_object('recorded', substring(substr(fields, strpos(fields, ${FIELD}), ${length}) from ${RECORDED}::text))
      from extras x where (x.project_key, x.capture_key, x.index) = (e.project_key, e.capture_key, e.index)
    )) end
  `;
}

/** Returns the absolute URL that a row redirects to. */
export function locationOf(row: { status: number; url: string; redirect?: StoredLocation | null }): string | undefined {
  const { header, recorded } = row.redirect ?? {};
  return resolveLocation(row, recorded ? textOf(parseJson(`"${recorded}"`)) : header);
}
