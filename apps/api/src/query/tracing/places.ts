// Finds every place in a capture that contains a value. It searches the stored text, which is redacted.
import { forBytes, identityOf, isHandle, type Pattern, spellingsOf, wrappedSpellingsOf } from '@harken/analyzer';
import type { Page } from '../../operation/paging.ts';
import { matches } from '../../platform/database/pattern-sql.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { entriesIn, rowsIn } from '../../store/selecting/sources.ts';

/** The parts of an entry, in the order in which they are sent. */
const PARTS = [
  'url',
  'request header',
  'request body',
  'response header',
  'response body',
  'message',
  'other fields',
] as const;

export interface Place {
  readonly index: number;
  readonly location: string;
  readonly time: number | null;
  readonly method: string;
  readonly url: string;
  readonly status: number;
}

interface Test {
  readonly text: (column: Fragment) => Fragment;
  /** The test for a row of `bodies` or `messages`. */
  readonly content: Fragment;
}

/** Combines patterns into one, so that each text is scanned once for all spellings of the value. */
function anyOf(patterns: Pattern[]): Pattern {
  const sources = [...new Set(patterns.map(({ source }) => source))];
  return (sources.length === 1 && patterns[0]) || { source: sources.join('|') };
}

function testFor(sql: Transaction, value: string): Test {
  if (isHandle(value)) {
    // A handle looks the same in every encoding. Search only for its identity, because its kind can differ between
    // captures.
    const ending = `_${identityOf(value)}`;
    const text = (column: Fragment): Fragment => sql`strpos(${column} collate "C", ${ending}) > 0`;
    return {
      text,
      content: sql`(${text(sql`text`)} or ${text(sql`decoded`)} or position(${Buffer.from(ending)}::bytea in bytes) > 0)`,
    };
  }
  // Look for every encoding in every part, because a form body is percent-encoded and a header can contain JSON.
  const spellings = [...spellingsOf(value, 'url'), ...spellingsOf(value, 'body'), ...wrappedSpellingsOf(value)];
  const text = (column: Fragment): Fragment => matches(sql, column, anyOf(spellings));
  const inBytes = matches(sql, sql`encode(bytes, 'escape')`, anyOf(spellings.map(forBytes)));
  return { text, content: sql`(${text(sql`text`)} or ${text(sql`decoded`)} or ${inBytes})` };
}

export async function findPlaces(
  sql: Transaction,
  capture: StoredCapture,
  value: string,
  { limit, offset }: Page,
): Promise<{ total: number; places: Place[] }> {
  const test = testFor(sql, value);
  const entries = entriesIn(sql, capture);
  const part = (name: (typeof PARTS)[number]): Fragment => sql`${PARTS.indexOf(name)}::int`;
  const startOf = (table: string): Fragment =>
    sql`(select started_at from ${entries} where index = ${sql(table)}.index)`;
  // `is true` makes Postgres hash the ids. As a join, this can be quadratic on a new capture that has no statistics.
  const inSide = (side: 'request' | 'response'): Fragment => sql`
    select index, started_at, ${part(`${side} header`)}, header
    from ${entries}, unnest(${sql(`${side}_headers`)}) header
    where exists (select from holding_headers) and (header in (select id from holding_headers)) is true
    union all
    select index, started_at, ${part(`${side} body`)}, null from ${entries}
    where exists (select from holding_bodies) and (${sql(`${side}_body`)} in (select id from holding_bodies)) is true
  `;
  const order = sql`time nulls last, index, part, detail`;
  const [answer] = await sql<[{ total: number; places: Place[] | null }]>`
    with holding_headers as materialized (select id from ${rowsIn(sql, capture, 'headers')} where ${test.text(sql`value`)}),
    holding_bodies as materialized (select id from ${rowsIn(sql, capture, 'bodies')} where ${test.content}),
    hits (index, time, part, detail) as materialized (
      select index, started_at, ${part('url')}, null::int from ${entries} where ${test.text(sql`url`)}
      union all ${inSide('request')}
      union all ${inSide('response')}
      union all
      select index, coalesce(time, ${startOf('messages')}), ${part('message')}, position
      from ${rowsIn(sql, capture, 'messages')} where ${test.content}
      union all
      select index, ${startOf('extras')}, ${part('other fields')}, null from ${rowsIn(sql, capture, 'extras')} where ${test.text(sql`fields`)}
    )
    select (select count(*)::int from hits) as total, (
      select json_agg(json_build_object(
        'index', index, 'time', time, 'method', method, 'url', url, 'status', status,
        'location', concat_ws(' ', (${[...PARTS]}::text[])[part + 1], case
          when part = ${part('message')} then detail::text
          else (select left(name, 100) from ${rowsIn(sql, capture, 'headers')} where id = detail)
        end)
      ) order by ${order})
      from (select * from hits order by ${order} limit ${limit} offset ${offset}) page
      cross join lateral (
        select left(method, 32) as method, left(url, 1000) as url, status from ${entries} where index = page.index offset 0
      ) entry
    ) as places
  `;
  return { total: answer.total, places: answer.places ?? [] };
}
