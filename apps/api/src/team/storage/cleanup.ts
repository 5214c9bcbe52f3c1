// Applies a retention policy. Each capture has its own transaction, so it is either unchanged or completely processed.
import { glob } from '@harken/analyzer';
import type { CleanupCounts, RetentionPolicy } from '@harken/contract';
import type { Sql } from '../../platform/database/connect.ts';
import { matches } from '../../platform/database/pattern-sql.ts';
import { tuneForReading } from '../../platform/database/snapshot.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { planTrim } from '../../store/deleting/trim.ts';
import { deleteCaptureRows } from '../../store/deleting/whole.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { TOTAL_BYTES, usedBytes } from '../../store/space/sizes.ts';
import { IS_NEWEST_PASSED } from '../checks/baselines.ts';

export const NOTHING: CleanupCounts = { deletedCaptures: 0, deletedRequests: 0, deletedBodies: 0, freedBytes: 0 };

/** SQL for the reason why a clean-up must keep `captures c`. It is null if there is none. */
export const WHY_KEPT = `case
  when c.state = 'open' then 'recording'
  when c.pinned then 'pinned'
  when exists (select from baselines where capture_key = c.key) or ${IS_NEWEST_PASSED} then 'baseline'
end`;

interface Candidate {
  key: number;
  id: string;
  days: number;
  bytes: number;
  entryCount: number;
}

export interface Cleanup {
  readonly projectKey: number;
  readonly policy: RetentionPolicy;
  readonly dryRun: boolean;
  readonly signal: AbortSignal;
  /** Is called with the id of each capture that is changed. */
  readonly auditIds?: (id: string) => void;
}

function isKeptUrl(sql: Transaction, { keepUrlPatterns }: RetentionPolicy): Fragment {
  return keepUrlPatterns.reduce(
    (any, pattern) => sql`(${any} or ${matches(sql, sql`e.url`, glob(`*${pattern}*`))})`,
    sql`false`,
  );
}

async function cleanOne(
  sql: Transaction,
  { projectKey, policy, dryRun }: Cleanup,
  candidate: Candidate,
  part: 'all' | 'bodies',
): Promise<CleanupCounts> {
  const capture = { projectKey, key: candidate.key };
  if (!dryRun) {
    // This lock waits for anyone who is making the capture a baseline. Then check again, because it may have been
    // pinned since the list was made.
    await sql`select from captures where key = ${capture.key} for update`;
    const still = await sql`select from captures c where key = ${capture.key} and ${sql.unsafe(WHY_KEPT)} is null`;
    if (still.length === 0) return NOTHING;
  }
  await tuneForReading(sql, 0);
  const isKept = isKeptUrl(sql, policy);
  if (part === 'all' && (await sql`select from ${entriesIn(sql, capture)} where ${isKept} limit 1`).length === 0) {
    if (!dryRun) await deleteCaptureRows(sql, capture);
    return { ...NOTHING, deletedCaptures: 1, deletedRequests: candidate.entryCount, freedBytes: candidate.bytes };
  }
  const { apply, ...counts } = await planTrim(sql, capture, {
    among: sql`not ${isKept}`,
    bodies: part === 'bodies' ? () => sql`true` : undefined,
  });
  if (!dryRun) await apply();
  return { ...NOTHING, ...counts };
}

const sum = (a: CleanupCounts, b: CleanupCounts): CleanupCounts => ({
  deletedCaptures: a.deletedCaptures + b.deletedCaptures,
  deletedRequests: a.deletedRequests + b.deletedRequests,
  deletedBodies: a.deletedBodies + b.deletedBodies,
  freedBytes: a.freedBytes + b.freedBytes,
});

export function hasLimit({ maxAgeDays, bodyAgeDays, maxTotalBytes }: RetentionPolicy): boolean {
  return (maxAgeDays ?? bodyAgeDays ?? maxTotalBytes) !== null;
}

/** Returns the project's size and the captures that a clean-up may change, oldest first. */
async function findCandidates(
  sql: Transaction,
  projectKey: number,
): Promise<{ used: number; candidates: Candidate[] }> {
  const used = await usedBytes(sql, projectKey);
  const candidates = await sql<Candidate[]>`
    select key, id, extract(epoch from now() - created_at)::float8 / 86400 as days, entry_count as "entryCount", ${sql.unsafe(TOTAL_BYTES)} as bytes
    from captures c join capture_sizes on capture_key = key
    where c.project_key = ${projectKey} and ${sql.unsafe(WHY_KEPT)} is null order by created_at, key
  `;
  return { used, candidates };
}

/**
 * Plans the whole clean-up before deleting anything. Age limits are applied first, so that no capture is deleted for
 * space which deleting old bodies would have freed.
 */
async function decide(
  sql: Sql,
  cleanup: Cleanup,
): Promise<Map<Candidate, { part: 'all' | 'bodies'; freed: CleanupCounts }>> {
  const { maxAgeDays, bodyAgeDays, maxTotalBytes } = cleanup.policy;
  const found = await sql.begin((measuring) => findCandidates(measuring, cleanup.projectKey));
  const steps = new Map<Candidate, { part: 'all' | 'bodies'; freed: CleanupCounts }>();
  let { used } = found;
  const choose = async (candidate: Candidate, part: 'all' | 'bodies'): Promise<void> => {
    cleanup.signal.throwIfAborted();
    const freed = await sql.begin('isolation level repeatable read read only', (reading) =>
      cleanOne(reading, { ...cleanup, dryRun: true }, candidate, part),
    );
    used -= freed.freedBytes - (steps.get(candidate)?.freed.freedBytes ?? 0);
    steps.set(candidate, { part, freed });
  };
  for (const candidate of found.candidates) {
    if (candidate.days >= (maxAgeDays ?? Infinity)) await choose(candidate, 'all');
    else if (candidate.days >= (bodyAgeDays ?? Infinity)) await choose(candidate, 'bodies');
  }
  for (const candidate of found.candidates)
    if (used > (maxTotalBytes ?? Infinity) && steps.get(candidate)?.part !== 'all') await choose(candidate, 'all');
  return steps;
}

export const isNothing = ({ deletedCaptures, deletedRequests, deletedBodies }: CleanupCounts): boolean =>
  deletedCaptures + deletedRequests + deletedBodies === 0;

/**
 * Applies a policy. `confirm` is called with the planned totals before anything is deleted, and can throw to cancel.
 */
export async function cleanUp(
  sql: Sql,
  cleanup: Cleanup,
  confirm?: (planned: CleanupCounts) => void,
): Promise<CleanupCounts> {
  if (!hasLimit(cleanup.policy)) return NOTHING;
  const steps = [...(await decide(sql, cleanup))].filter(([, { freed }]) => !isNothing(freed));
  const planned = steps.reduce((all, [, { freed }]) => sum(all, freed), NOTHING);
  if (cleanup.dryRun || steps.length === 0) return planned;
  confirm?.(planned);
  let done = NOTHING;
  for (const [candidate, { part }] of steps) {
    cleanup.signal.throwIfAborted();
    done = sum(done, await sql.begin((writing) => cleanOne(writing, cleanup, candidate, part)));
    cleanup.auditIds?.(candidate.id);
  }
  return done;
}
