// Lists the values that the filter box suggests after a key, such as the hosts for `domain:`.
import { containing, type SideName } from '@harken/analyzer';
import { type KeyWithValues, listFilterValues } from '@harken/contract';
import { type Handler, handle } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { matches } from '../../platform/database/pattern-sql.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { Scope } from '../../store/scope.ts';
import { findScope } from '../../store/selecting/find-scope.ts';
import { entriesIn, rowsIn } from '../../store/selecting/sources.ts';

const MAX_VALUES = 200;
const MAX_LENGTH = 200;

/**
 * Builds a query for `value` and `count`. Values that come from headers have no count, because a header is stored once
 * for many requests.
 */
type Source = (sql: Transaction, scope: Scope) => Fragment;

function ofEntries(expression: string): Source {
  return (sql, scope) =>
    sql`select ${sql.unsafe(expression)} as value, count(*)::int as count from ${entriesIn(sql, scope)} group by 1`;
}

function headerNames(side?: SideName): Source {
  return (sql, scope) => {
    const onSide =
      side &&
      sql`where ((capture_key::bigint << 32 | id) in (
        select distinct capture_key::bigint << 32 | unnest(${sql(`${side}_headers`)}) from ${entriesIn(sql, scope)}
      )) is true`;
    return sql`select distinct lower(name) as value, null::int as count from ${rowsIn(sql, scope, 'headers')} ${onSide ?? sql``}`;
  };
}

/** Returns a source of the first capture group of `pattern`, for each match in headers with this name. */
function inHeader(name: string, pattern: string): Source {
  return (sql, scope) => sql`
    select distinct (regexp_matches(value, ${pattern}, 'gi'))[1] as value, null::int as count
    from ${rowsIn(sql, scope, 'headers')} where lower(name) = ${name}
  `;
}

const SOURCES: Record<KeyWithValues, Source> = {
  domain: ofEntries('host'),
  path: ofEntries('path'),
  scheme: ofEntries('scheme'),
  method: ofEntries('method'),
  status: ofEntries('status::text'),
  'status-code': ofEntries('status::text'),
  'mime-type': ofEntries(`lower(trim(split_part(response_type, ';', 1)))`),
  'resource-type': ofEntries('resource_type'),
  priority: ofEntries('priority'),
  header: headerNames(),
  'has-request-header': headerNames('request'),
  'has-response-header': headerNames('response'),
  'cookie-name': inHeader('cookie', String.raw`(?:^|;)\s*([^\s=;]+)\s*=`),
  'set-cookie-name': inHeader('set-cookie', String.raw`^\s*([^\s=;]+)\s*=`),
  'set-cookie-domain': inHeader('set-cookie', String.raw`;\s*domain\s*=\s*\.?([^\s;]+)`),
};

export const values: Handler = handle(listFilterValues, (input, context) =>
  scanTraffic(context, async (sql) => {
    const scope = await findScope(sql, context, input);
    const rows = await sql<{ value: string; count: number | null; total: number }[]>`
      select value, count, count(*) over ()::int as total from (${SOURCES[input.key](sql, scope)}) found
      where length(value) between 1 and ${MAX_LENGTH} and ${matches(sql, sql`value`, containing(input.containing ?? ''))}
      order by count desc, value collate "C" limit ${MAX_VALUES}
    `;
    return {
      total: rows[0]?.total ?? 0,
      items: rows.map(({ value, count }) => ({ value, count: count ?? undefined })),
    };
  }),
);
