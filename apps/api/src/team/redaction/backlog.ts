// Runs "redact again" for the projects that asked for it. It first searches every capture for secrets, and only then
// removes them everywhere. That order is needed because a value that one capture labels as a secret can appear
// unlabelled in another.

import { and, eq, lt } from 'drizzle-orm';
import { writeAudit } from '../../identity/audit/trail.ts';
import { findSpaceKey } from '../../live/mocks/space.ts';
import type { Project } from '../../operation/handler.ts';
import type { Services } from '../../platform/services.ts';
import type { WorkerDefinition } from '../../platform/workers/runner.ts';
import { isOutOfMemory } from '../../platform/workers/runner.ts';
import { NOT_REDACTED_AGAIN, withWarning } from '../../store/deleting/warnings.ts';
import { captures } from '../../store/tables/captures.ts';
import { OWN_TEXTS } from './project.ts';
import type { RedactionJob, Results, Tasks } from './redact.worker.ts';

const REDACT_WORKER: WorkerDefinition<Tasks, Results> = { script: 'redact', lane: { width: 1 } };

interface Due {
  readonly projectKey: number;
  readonly version: number;
  readonly startedBy: string | null;
  readonly source: number;
  /** The id of the capture, or of the project if this is the project's own texts. */
  readonly id: string;
  readonly isSearched: boolean;
}

/**
 * Lists what still has to be redacted again. A project's own texts come first, and an open recording waits until it has
 * stopped.
 */
function findDue({ sql }: Services): Promise<Due[]> {
  return sql<Due[]>`
    select p.key as "projectKey", p.redaction_version as version, p.redaction_started_by as "startedBy", due.source, due.id,
      exists (
        select from redaction_searches s where (s.project_key, s.source, s.version) = (p.key, due.source, p.redaction_version)
      ) as "isSearched"
    from projects p, lateral (
      select ${OWN_TEXTS}::int as source, p.id where p.texts_redaction_version < p.redaction_version
      union all
      select key, id from captures c where c.project_key = p.key and c.redaction_version < p.redaction_version and state = 'closed'
    ) due
    where p.redaction_version > 0 order by p.key, due.source = ${OWN_TEXTS} desc, due.source desc
  `;
}

async function takeStep(services: Services, due: Due, step: RedactionJob['step'], signal: AbortSignal): Promise<void> {
  const { sql, keys, workers, log } = services;
  const { projectKey, source } = due;
  const mockKey = source === OWN_TEXTS ? await findSpaceKey(services, { key: projectKey, id: due.id }) : undefined;
  const job: RedactionJob = { projectKey, handleKey: await keys.handleKey(projectKey), mockKey, step, source };
  const outcome = await workers.run(REDACT_WORKER, 'step', job, { signal }).catch((error: unknown) => {
    if (isOutOfMemory(error)) return 'too large';
    // The capture stays in the backlog and is tried again later. Continue with the other captures.
    if (!signal.aborted) log.error({ error }, 'a capture could not be redacted again');
    return 'busy';
  });
  if (signal.aborted) return;
  if (outcome === 'too large')
    await sql`update captures set redaction_version = ${due.version}, warnings = ${withWarning(sql, NOT_REDACTED_AGAIN)} where key = ${source}`;
  if (outcome === 'done' && step === 'sweep')
    await writeAudit(services, {
      operation: 'redact_again',
      channel: 'job',
      projectKey,
      personId: due.startedBy ?? undefined,
      ids: [due.id],
      argumentNames: [],
    });
}

export async function redactBacklog(services: Services, signal: AbortSignal): Promise<void> {
  for (const due of await findDue(services))
    if (!due.isSearched && !signal.aborted) await takeStep(services, due, 'search', signal);
  // If a search finishes after these sweeps and finds new secrets, it puts the swept captures back in the backlog.
  for (const due of await findDue(services))
    if (due.isSearched && !signal.aborted) await takeStep(services, due, 'sweep', signal);
  await services.sql`
    delete from redaction_searches s using projects p where p.key = s.project_key and p.texts_redaction_version >= p.redaction_version
      and not exists (select from captures c where c.project_key = p.key and c.redaction_version < p.redaction_version)
  `;
}

/** Counts the project's captures that are waiting to be redacted again. */
export function countRedactionBacklog({ db }: Services, project: Project): Promise<number> {
  return db.$count(
    captures,
    and(eq(captures.projectKey, project.key), lt(captures.redactionVersion, project.redactionVersion)),
  );
}
