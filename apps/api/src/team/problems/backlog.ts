// Diagnoses stored captures in the background, one at a time. Any replica may take the next.
import { once } from 'node:events';
import { ensureDiagnosed, queueStale } from '../../analysis/findings/diagnoses.ts';
import type { Services } from '../../platform/services.ts';
import type { CaptureKeys } from '../../store/scope.ts';

/** A capture is tried again after this long if its replica died or its diagnosis failed, and then ever less often. */
const CLAIM_SECONDS = 300;
const MAX_ATTEMPTS = 4;
/** While uploads run, a capture of this size waits for up to this long. Someone waits for an upload, but nobody for this. */
const [LARGE_ENTRIES, YIELD_SECONDS] = [10_000, 60];
/** A problem that nobody has touched is forgotten this long after its last capture was added, if they are all deleted. */
const REMEMBERED_DAYS = 30;

/** Waits for a capture's diagnosis, but not past a shutdown, because a diagnosis can take minutes. */
export async function diagnoseUnlessStopped(
  services: Services,
  capture: CaptureKeys,
  stop: AbortSignal,
): Promise<void> {
  const done = new AbortController();
  await Promise.race([ensureDiagnosed(services, capture), once(stop, 'abort', { signal: done.signal })]).finally(() =>
    done.abort(),
  );
}

export async function diagnoseQueued(services: Services, stop: AbortSignal): Promise<void> {
  const { sql, log, lanes } = services;
  while (!stop.aborted) {
    // The newest goes first, so that a new upload does not wait behind the captures from before an upgrade.
    const [capture] = await sql<CaptureKeys[]>`
      update diagnosis_queue q set attempts = attempts + 1, due_at = now() + make_interval(secs => ${CLAIM_SECONDS} * 4 ^ attempts)
      from captures c where c.key = q.capture_key and q.capture_key = (
        select capture_key from diagnosis_queue where due_at <= now() and attempts < ${MAX_ATTEMPTS} and not (
          ${lanes.uploads.length > 0} and due_at > now() - make_interval(secs => ${YIELD_SECONDS})
          and exists (select from captures where key = capture_key and entry_count >= ${LARGE_ENTRIES})
        )
        order by due_at desc, capture_key limit 1 for update skip locked
      )
      returning c.key, c.project_key as "projectKey"
    `;
    if (!capture) return;
    try {
      await diagnoseUnlessStopped(services, capture, stop);
      // If the capture changed meanwhile, it goes back into the queue. So it does after a shutdown.
      await sql.begin(async (writing) => {
        await writing`delete from diagnosis_queue where capture_key = ${capture.key}`;
        await queueStale(writing, writing`key = ${capture.key}`);
      });
    } catch (error) {
      if (!stop.aborted) log.error({ error }, 'a capture could not be diagnosed in the background');
    }
  }
}

/** Queues the captures that an earlier release stored or diagnosed, and forgets problems that are of no more use. */
export async function tidyProblems({ sql: pool }: Services): Promise<void> {
  await pool.begin((sql) => queueStale(sql, sql`true`));
  await pool`
    delete from problems p where note is null and status in ('open', 'returned') and added_at < now() - make_interval(days => ${REMEMBERED_DAYS})
      and not exists (select from sightings where (project_key, problem_key) = (p.project_key, p.key))
  `;
}
