// Matches requests against breakpoint rules. The service does this instead of the recorder, because a filter must see
// only redacted text.
import { type EntryWithTraits, entryTest, parseFilter } from '@harken/analyzer';
import type { Acknowledgement, Stage } from '@harken/analyzer/recorder';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { CaptureKeys } from '../../store/scope.ts';

/**
 * The most requests that can be paused at once, so that a page which sends hundreds of matching requests does not hang
 * on all of them.
 */
const MAX_PAUSED = 100;

export async function pauseMatching(
  sql: Transaction,
  { key, projectKey }: CaptureKeys,
  recorder: string,
  held: { id: number; stage: Stage; row: EntryWithTraits }[],
  finished: number[],
): Promise<void> {
  if (finished.length > 0)
    await sql`delete from pauses where capture_key = ${key} and recorder = ${recorder} and exchange = any(${finished}::int[])`;
  if (held.length === 0) return;
  const rules = await sql<{ filter: string; stage: Stage; timeout: number }[]>`
    select filter, stage, timeout from breakpoint_rules where capture_key = ${key} and enabled
      and exists (select from action_limits where project_key = ${projectKey} and intercept) order by created_at
  `;
  const tests = rules.map((rule) => ({ ...rule, matches: entryTest(parseFilter(rule.filter)) }));
  for (const { id, stage, row } of held.filter((each) => !finished.includes(each.id))) {
    const rule = tests.find((test) => test.stage === stage && test.matches(row));
    if (rule)
      await sql`
        insert into pauses (project_key, capture_key, recorder, exchange, index, stage, ends_at)
        select ${projectKey}, ${key}, ${recorder}, ${id}, ${row.entry.index}, ${stage}, clock_timestamp() + make_interval(secs => ${rule.timeout / 1000})
        where (select count(*) from pauses where capture_key = ${key} and decision is null and ends_at > now()) < ${MAX_PAUSED}
      `;
  }
}

export async function listPaused(sql: Transaction, key: number, recorder: string): Promise<Acknowledgement> {
  const paused = await sql<Acknowledgement['paused']>`
    select exchange as id, stage, greatest(extract(epoch from ends_at - clock_timestamp()) * 1000, 0)::int as timeout
    from pauses where capture_key = ${key} and recorder = ${recorder}
  `;
  return { paused: [...paused] };
}
