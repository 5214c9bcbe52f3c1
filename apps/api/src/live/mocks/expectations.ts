// Stores the built-in mock's expectations in Postgres.
import { type Expectation, millisecondsOf, usesOf } from '@harken/analyzer/mock';
import { ApiError } from '../../platform/api-error.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { openJson, type SpaceKeys, sealJson } from './keys.ts';

export const MAX_EXPECTATIONS = 5000;
export const MAX_SPACE_BYTES: number = 64 * 2 ** 20;
export const MAX_CALLS = 10_000;

const IS_ACTIVE = 'remaining is distinct from 0 and (expires_at > now()) is not false';
const BATCH = 200;

/**
 * Returns the FROM, WHERE and ORDER BY clauses that select the active expectations in the order in which they are
 * tried.
 */
export function activeIn(sql: Transaction, { projectKey }: SpaceKeys, id?: string): Fragment {
  return sql`from mock_expectations where project_key = ${projectKey} and ${sql.unsafe(IS_ACTIVE)} and ${id === undefined ? sql`true` : sql`id = ${id}`} order by priority desc, position`;
}

/** Stores expectations. The caller must have locked the mock space. */
export async function storeExpectations(
  sql: Transaction,
  space: SpaceKeys,
  expectations: readonly Expectation[],
): Promise<void> {
  const { projectKey } = space;
  await sql`delete from mock_expectations where project_key = ${projectKey} and not (${sql.unsafe(IS_ACTIVE)})`;
  const rows = expectations.map(({ id, priority, httpRequest, httpResponse, httpError, times, timeToLive }) => {
    const life = millisecondsOf(timeToLive, 'timeToLive', 'timeToLive');
    return {
      project_key: projectKey,
      id,
      priority,
      remaining: usesOf(times) ?? null,
      expires_at: life === undefined ? null : new Date(Date.now() + Math.min(life, 1e13)),
      status: httpResponse ? Number(httpResponse.statusCode ?? 200) : null,
      matcher: sealJson(space, id, httpRequest),
      reply: sealJson(space, id, { httpResponse, httpError }),
    };
  });
  for (let at = 0; at < rows.length; at += BATCH)
    await sql`
      insert into mock_expectations ${sql(rows.slice(at, at + BATCH))} on conflict (project_key, id) do update
      set (version, priority, remaining, expires_at, status, matcher, reply) =
        (excluded.version, excluded.priority, excluded.remaining, excluded.expires_at, excluded.status, excluded.matcher, excluded.reply)
    `;
  const { count, bytes } = onlyRow(
    await sql<
      { count: number; bytes: number }[]
    >`select count(*)::int, sum(length(matcher) + length(reply))::float8 as bytes from mock_expectations where project_key = ${projectKey}`,
  );
  if (count > MAX_EXPECTATIONS || bytes > MAX_SPACE_BYTES)
    throw new ApiError(
      422,
      'too_many',
      `A mock holds up to ${MAX_EXPECTATIONS} expectations, of 64 MiB together. Clear some, or use a narrower filter.`,
    );
}

/** Loads all active expectations, with only the status of each response. With `id`, it loads that one completely. */
export async function loadExpectations(sql: Transaction, space: SpaceKeys, id?: string): Promise<Expectation[]> {
  const rows = await sql<
    {
      id: string;
      priority: number;
      remaining: number | null;
      life: number | null;
      status: number | null;
      matcher: Buffer;
      reply?: Buffer;
    }[]
  >`
    select id, priority, remaining, ceil(extract(epoch from expires_at - now()))::float8 as life, status, matcher ${id === undefined ? sql`` : sql`, reply`} ${activeIn(sql, space, id)}
  `;
  return rows.map((row) => ({
    id: row.id,
    priority: row.priority,
    httpRequest: openJson(space, row.id, row.matcher),
    ...(row.reply
      ? openJson<Partial<Expectation>>(space, row.id, row.reply)
      : row.status !== null && { httpResponse: { statusCode: row.status } }),
    times: row.remaining === null ? { unlimited: true } : { remainingTimes: row.remaining },
    timeToLive: row.life === null ? { unlimited: true } : { timeUnit: 'SECONDS', timeToLive: row.life },
  }));
}

export async function removeExpectations(
  sql: Transaction,
  { projectKey }: SpaceKeys,
  ids: readonly string[],
): Promise<void> {
  await sql`delete from mock_expectations where project_key = ${projectKey} and id = any(${[...ids]}::text[])`;
}
