// Stops recordings, either on request or automatically when they reach a limit.

import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@harken/analyzer';
import type { Services } from '../../platform/services.ts';
import { TOTAL_BYTES } from '../../store/space/sizes.ts';
import { notifyRecorders } from './commands.ts';
import { changeRecording } from './writer.ts';

export const DRAIN_MS = 5000;
/**
 * After the drain timeout, stop waiting for a recorder that sends nothing for this long. This value must exceed a
 * recorder's pause between retries.
 */
const GRACE_MS = 4000;
/** Stop waiting after this long even if a recorder is still sending. */
const MAX_DRAIN_MS = 120_000;
const POLL_MS = 50;

/** Tells the recorders to finish. For an automatic stop, `warning` gives the reason. */
export async function beginStop({ sql }: Services, key: number, drainTimeout: number, warning?: string): Promise<void> {
  await sql.begin(async (writing) => {
    await writing`select from captures where key = ${key} for no key update`;
    const { count } =
      await writing`update recordings set stopping_since = now(), drain_timeout = ${drainTimeout} where capture_key = ${key} and stopping_since is null`;
    if (count === 0) return;
    if (warning) await writing`update captures set warnings = warnings || ${warning}::text where key = ${key}`;
    await notifyRecorders(writing, key);
  });
}

/** Finds the stopping recordings whose recorders have all finished or timed out. */
async function findDrained({ sql }: Services, key?: number): Promise<number[]> {
  const rows = await sql<{ key: number }[]>`
    select capture_key as key from recordings r where stopping_since is not null and ${key === undefined ? sql`true` : sql`capture_key = ${key}`}
      and (stopping_since < now() - make_interval(secs => (drain_timeout + ${MAX_DRAIN_MS}) / 1000.0) or not exists (
        select from recorders where capture_key = r.capture_key and not finished
          and greatest(batch_at, stopping_since + make_interval(secs => drain_timeout / 1000.0)) > now() - make_interval(secs => ${GRACE_MS / 1000})
      ))
  `;
  return rows.map((row) => row.key);
}

async function close(services: Services, key: number): Promise<void> {
  await changeRecording(services, key, { type: 'close' });
  await notifyRecorders(services.sql, key);
}

export async function finishStop(services: Services, key: number): Promise<void> {
  while ((await services.sql`select from recordings where capture_key = ${key}`).length > 0) {
    if ((await findDrained(services, key)).length > 0) await close(services, key);
    else await sleep(POLL_MS);
  }
}

/**
 * Runs every second to stop recordings that reached a limit, remove late-found secrets and close drained recordings.
 * Any replica may run it, because each step takes the recording's lock and is safe to repeat.
 */
export async function maintainRecordings(services: Services): Promise<void> {
  const { sql, settings } = services;
  const open = await sql<{ key: number; isSweepDue: boolean; reason: string | null }[]>`
    select capture_key as key, sweep_from is not null as "isSweepDue", case
      when stopping_since is not null then null
      when stops_at <= now() then 'it had reached its time limit'
      when entry_count >= ${LIMITS.entries} or bytes >= ${settings.maxUploadBytes} then 'it had reached the size of the largest upload'
      when quota is not null and bytes + (
        select coalesce(sum(${sql.unsafe(TOTAL_BYTES)}), 0) from capture_sizes s where s.project_key = c.project_key and s.capture_key <> c.key
      ) > quota then 'the project had reached its quota'
      when token_id is not null and not exists (select from tokens where id = token_id and expires_at > now()) then 'its token had expired or was revoked'
      when source = 'mock' then null
      when not exists (select from memberships m where (m.project_key, person_id) = (c.project_key, created_by) and role <> 'viewer')
        or exists (select from people where id = created_by and disabled_at is not null)
        then 'the person who started it may no longer record'
    end as reason
    from recordings r join captures c on c.key = capture_key,
      lateral (select coalesce(quota_bytes, ${settings.projectQuotaBytes ?? null}::bigint) as quota from projects where key = c.project_key) allowed
  `;
  if (open.length === 0) return;
  const steps = [
    ...open.flatMap(({ key, reason }) =>
      reason
        ? [() => beginStop(services, key, DRAIN_MS, `The recording stopped automatically, because ${reason}.`)]
        : [],
    ),
    ...open.flatMap(({ key, isSweepDue }) =>
      isSweepDue ? [() => changeRecording(services, key, { type: 'sweep' })] : [],
    ),
    ...(await findDrained(services)).map((key) => () => close(services, key)),
  ];
  // A failure in one recording must not stop the others from being closed.
  for (const step of steps)
    await step().catch((error: unknown) => services.log.error({ error }, 'a recording could not be maintained'));
}
