// Files a capture's errors under the project's problems, each time that it is diagnosed.
import { type Finding, RULES_VERSION } from '@harken/analyzer';
import { onlyRow } from '../../platform/database/columns.ts';
import { LOCKS } from '../../platform/database/locks.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import { FORMS_PROBLEMS } from '../../store/captures/diagnosis-queue.ts';
import { type CaptureKeys, ownedBy } from '../../store/scope.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

/** One broken capture must not flood the list, so only its most harmful errors form problems. */
const MAX_PER_CAPTURE = 20;

interface Sighting {
  readonly problemKey: number;
  readonly index: number | null;
  readonly news: string | null;
  readonly seenAt: Date;
}

interface Earlier extends Sighting {
  readonly cause: Buffer;
  readonly rule: string;
}

export function isShownError({ severity, quiet, muted }: Finding): boolean {
  return severity === 'error' && !quiet && !muted;
}

export function causeHashOf(finding: Finding): Buffer | null {
  return isShownError(finding) && finding.standing.cause !== undefined ? hashCode(finding.standing.cause) : null;
}

/**
 * Lets a problem follow its finding, after new rules have changed the finding's cause. Returns the key of
 * the problem that now has that cause.
 */
async function follow(
  sql: Transaction,
  earlier: Earlier,
  cause: Buffer,
  { rule }: Finding,
  known: number | undefined,
): Promise<number> {
  const { problemKey } = earlier;
  if (known !== undefined) {
    // Two problems have become one. What the team wrote on either must not be lost.
    await sql`
      update problems kept set
        note = case when strpos(coalesce(kept.note, ''), coalesce(old.note, '')) > 0 then kept.note else concat_ws(E'\n\n', kept.note, old.note) end,
        status = case when kept.changed_at is null then old.status else kept.status end,
        resolved_at = case when kept.changed_at is null then old.resolved_at else kept.resolved_at end,
        changed_by = coalesce(kept.changed_by, old.changed_by), changed_at = coalesce(kept.changed_at, old.changed_at)
      from problems old where kept.key = ${known} and old.key = ${problemKey} and old.changed_at is not null
    `;
    return known;
  }
  // The first capture to be diagnosed by new rules takes the problem along, so that it keeps its id.
  const moved = await sql`
    update problems set cause = ${cause}, rule = ${rule}, rules_version = ${RULES_VERSION}
    where key = ${problemKey} and rules_version <> ${RULES_VERSION}
  `;
  if (moved.count > 0) {
    await sql`update findings set cause = ${cause} where cause = ${earlier.cause} and project_key = (select project_key from problems where key = ${problemKey})`;
    return problemKey;
  }
  const copied = await sql<{ key: number }[]>`
    insert into problems (project_key, cause, rules_version, rule, status, resolved_at, note, changed_by, changed_at)
    select project_key, ${cause}, ${RULES_VERSION}, ${rule}, status, resolved_at, note, changed_by, changed_at
    from problems where key = ${problemKey} returning key
  `;
  return onlyRow(copied).key;
}

/** Returns when a finding's request at `position` was sent. Without a believable time, that is when the capture was stored. */
async function timeOf(
  sql: Transaction,
  capture: CaptureKeys,
  { entries, standing }: Finding,
  storedAt: Date,
  position: number,
): Promise<Date> {
  const [entry] = await sql<
    { time: number | null }[]
  >`select started_at as time from ${entriesIn(sql, capture)} where index = ${entries.at(position) ?? -1}`;
  const time = entry?.time ?? standing.time ?? 0;
  return time > Date.UTC(2000, 0) && time < storedAt.getTime() ? new Date(time) : storedAt;
}

/** Marks a resolved problem as returned if the finding's last request was sent after the resolution. */
async function hasReturned(sql: Transaction, key: number, lastSentAt: () => Promise<Date>): Promise<boolean> {
  const [resolved] = await sql<
    { at: Date }[]
  >`select resolved_at as at from problems where key = ${key} and status = 'resolved' for no key update`;
  if (!resolved || (await lastSentAt()) <= resolved.at) return false;
  await sql`update problems set status = 'returned' where key = ${key}`;
  return true;
}

async function addSighting(
  sql: Transaction,
  { projectKey, key }: CaptureKeys,
  { problemKey, index, seenAt, news }: Sighting,
): Promise<void> {
  await sql`
    insert into sightings (project_key, capture_key, problem_key, index, seen_at, news)
    values (${projectKey}, ${key}, ${problemKey}, ${index}, ${seenAt}, ${news}) on conflict do nothing
  `;
}

function isAbout({ index, rule }: Earlier, finding: Finding): boolean {
  return index === null ? finding.entries.length === 0 && rule === finding.rule : finding.entries.includes(index);
}

/**
 * Keeps a capture with its problems although its findings now give other causes, because it has lost evidence or a rule
 * was muted. Removes those findings from `causes`.
 */
async function keepEarlier(
  sql: Transaction,
  capture: CaptureKeys,
  earlier: readonly Earlier[],
  gone: readonly Earlier[],
  causes: Map<string, Finding>,
): Promise<void> {
  const unknown = [...causes].filter(([hex]) => !earlier.some(({ cause }) => cause.toString('hex') === hex));
  for (const sighting of gone) {
    const { index, cause } = sighting;
    const [hex] = unknown.find(([, finding]) => isAbout(sighting, finding)) ?? [];
    const lostBody =
      await sql`select from ${entriesIn(sql, capture)} where index = ${index} and response_state = 'deleted'`;
    if (hex === undefined && lostBody.length === 0) continue;
    await addSighting(sql, capture, sighting);
    if (hex !== undefined && causes.delete(hex))
      await sql`update findings set cause = ${cause} where ${ownedBy(sql, capture)} and cause = ${Buffer.from(hex, 'hex')}`;
  }
}

/** `hasNewRules` says whether other rules made the capture's last diagnosis. The caller must hold the capture's lock. */
export async function groupFindings(
  sql: Transaction,
  capture: CaptureKeys,
  findings: readonly Finding[],
  hasNewRules: boolean,
): Promise<void> {
  const { projectKey, key: captureKey } = capture;
  const [row] = await sql<
    { storedAt: Date }[]
  >`select created_at as "storedAt" from captures where key = ${captureKey} and ${sql.unsafe(FORMS_PROBLEMS)}`;
  if (!row) return;
  // One capture of a project at a time, or two could both start the same problem.
  await sql`select pg_advisory_xact_lock(${LOCKS.problems}, ${projectKey})`;
  const earlier = await sql<Earlier[]>`
    delete from sightings s using problems p where p.key = s.problem_key and s.capture_key = ${captureKey}
    returning problem_key as "problemKey", index, news, cause, rule, seen_at as "seenAt"
  `;
  const causes = new Map<string, Finding>();
  for (const finding of findings) {
    const cause = causeHashOf(finding)?.toString('hex');
    if (cause && !causes.has(cause) && causes.size < MAX_PER_CAPTURE) causes.set(cause, finding);
  }
  let gone = earlier.filter(({ cause }) => !causes.has(cause.toString('hex')));
  const hasLostBodies = async (): Promise<boolean> =>
    (await sql`select from ${entriesIn(sql, capture)} where response_state = 'deleted' limit 1`).length > 0;
  if (gone.length > 0 && (!hasNewRules || (await hasLostBodies()))) {
    await keepEarlier(sql, capture, earlier, gone, causes);
    gone = [];
  }
  const replaced: number[] = [];
  for (const [hex, finding] of causes) {
    const [cause, index] = [Buffer.from(hex, 'hex'), finding.entries[0] ?? null];
    const same = earlier.find((each) => each.cause.equals(cause));
    const before = same ?? gone.find((each) => isAbout(each, finding));
    const [known] = await sql<{ key: number }[]>`
      update problems set rules_version = ${RULES_VERSION}, added_at = now() where project_key = ${projectKey} and cause = ${cause} returning key
    `;
    const create = async (): Promise<number> =>
      onlyRow(
        await sql<{ key: number }[]>`
          insert into problems (project_key, cause, rules_version, rule) values (${projectKey}, ${cause}, ${RULES_VERSION}, ${finding.rule}) returning key
        `,
      ).key;
    const key =
      before && !same ? await follow(sql, before, cause, finding, known?.key) : (known?.key ?? (await create()));
    if (before && key !== before.problemKey) replaced.push(before.problemKey);
    const timeAt = (position: number): Promise<Date> => timeOf(sql, capture, finding, row.storedAt, position);
    let news = before ? before.news : known ? null : 'new';
    if (!before && known && (await hasReturned(sql, key, () => timeAt(-1)))) news = 'returned';
    await addSighting(sql, capture, { problemKey: key, index, seenAt: await timeAt(0), news });
  }
  // A problem whose last capture has moved on lives on in the one that took its note.
  await sql`
    delete from problems p where key = any(${replaced}::int[])
      and not exists (select from sightings where (project_key, problem_key) = (p.project_key, p.key))
  `;
}
