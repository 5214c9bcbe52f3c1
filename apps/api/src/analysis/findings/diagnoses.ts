// A capture is diagnosed when its findings are first requested, and again after the capture, the rules or the
// project's muted rules have changed.
import { RULES_VERSION } from '@harken/analyzer';
import type { Services } from '../../platform/services.ts';
import type { WorkerDefinition } from '../../platform/workers/runner.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import type { Results, Tasks } from './diagnose.worker.ts';

const DIAGNOSE_WORKER: WorkerDefinition<Tasks, Results> = {
  script: 'diagnose',
  concurrency: 2,
  queue: { limit: 62, message: 'The service is busy diagnosing other captures. Try again in a moment.', retryAfter: 5 },
};

/** Tells whether a capture's stored findings are current. */
export async function isDiagnosed({ sql }: Services, { key, projectKey }: CaptureKeys): Promise<boolean> {
  const [current] = await sql`
    select from diagnoses d join captures c on (c.project_key, c.key, c.revision) = (d.project_key, d.capture_key, d.revision)
    where d.project_key = ${projectKey} and d.capture_key = ${key} and rules_version = ${RULES_VERSION}
      and muted = coalesce((select rules from muted_rules where project_key = ${projectKey}), '{}')
  `;
  return current !== undefined;
}

/** Makes sure that a capture's stored findings are current. For an open recording they may miss the newest requests. */
export async function ensureDiagnosed(services: Services, capture: CaptureKeys): Promise<void> {
  const { key, projectKey } = capture;
  // Everyone who asks in the meantime waits for the same run, which continues even if they disconnect.
  const diagnose = (): Promise<void> =>
    services.workers.run(DIAGNOSE_WORKER, 'diagnose', { key, projectKey }, { key: String(key) });
  if (await isDiagnosed(services, capture)) return;
  await diagnose();
  // If the recording stopped during that run, the run missed its last requests, so run again.
  const [isClosed] = await services.sql`select from captures where key = ${key} and state = 'closed'`;
  if (isClosed && !(await isDiagnosed(services, capture))) await diagnose();
}
