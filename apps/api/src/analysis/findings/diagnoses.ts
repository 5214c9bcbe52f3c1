// A capture is diagnosed in the background or when its findings are first requested, and again after the capture, the
// rules or the project's muted rules have changed.
import { RULES_VERSION } from '@harken/analyzer';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { Services } from '../../platform/services.ts';
import type { WorkerDefinition } from '../../platform/workers/runner.ts';
import { queueDiagnoses } from '../../store/captures/diagnosis-queue.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import type { Results, Tasks } from './diagnose.worker.ts';

const DIAGNOSE_WORKER: WorkerDefinition<Tasks, Results> = {
  script: 'diagnose',
  lane: { width: 3, share: 2, jobs: 'diagnoses' },
};

/** SQL for whether the stored findings of the row `c` of `captures` are current. */
const IS_CURRENT = `exists (
  select from diagnoses d where (d.project_key, d.capture_key, d.revision) = (c.project_key, c.key, c.revision) and rules_version = ${RULES_VERSION}
    and muted = coalesce((select rules from muted_rules m where m.project_key = c.project_key), '{}')
)`;

export async function isDiagnosed({ sql }: Services, { key }: CaptureKeys): Promise<boolean> {
  return (await sql`select from captures c where key = ${key} and ${sql.unsafe(IS_CURRENT)}`).length > 0;
}

/** Queues those of the selected captures whose findings are missing or out of date. */
export function queueStale(sql: Transaction, where: Fragment): Promise<void> {
  return queueDiagnoses(sql, sql`${where} and not ${sql.unsafe(IS_CURRENT)}`);
}

/** Makes sure that a capture's stored findings are current. For an open recording they may miss the newest requests. `member` is who waits for them, if anyone does. */
export async function ensureDiagnosed(services: Services, capture: CaptureKeys, member?: string): Promise<void> {
  const { key, projectKey } = capture;
  // Everyone who asks in the meantime waits for the same run, which continues even if they disconnect.
  const diagnose = (): Promise<void> =>
    services.workers.run(
      DIAGNOSE_WORKER,
      'diagnose',
      { key, projectKey },
      { key: String(key), requester: { projectKey, member } },
    );
  if (await isDiagnosed(services, capture)) return;
  await diagnose();
  // If the recording stopped during that run, the run missed its last requests, so run again.
  const [isClosed] = await services.sql`select from captures where key = ${key} and state = 'closed'`;
  if (isClosed && !(await isDiagnosed(services, capture))) await diagnose();
}
