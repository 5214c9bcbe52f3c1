// Works off the captures whose project has asked for them to be redacted again.
import { writeAudit } from '../audit/trail.ts';
import type { Services } from '../services.ts';
import { isOutOfMemory } from '../workers/pool.ts';
import type { RedactionJob } from './redact.worker.ts';

const FAILED =
  'It could not be redacted again, so it may hold values under names that were added since. Delete it if it does.';

type Due = RedactionJob['capture'] & { id: string; version: number };

/** A recording's turn comes when it has stopped. */
export async function redactBacklog(services: Services, signal: AbortSignal): Promise<void> {
  const { sql, keys, pool, connection } = services;
  const due = await sql<Due[]>`
    select c.key, c.id, p.key as "projectKey", p.redaction_version as version from projects p join captures c on c.project_key = p.key
    where p.redaction_version > 0 and c.redaction_version < p.redaction_version and state = 'closed' order by c.key desc
  `;
  for (const { id, version, ...capture } of due) {
    const job: RedactionJob = { connection, capture, handleKey: await keys.handleKey(capture.projectKey) };
    const outcome = await pool.run('redact', job, signal).catch((error: unknown) => {
      if (isOutOfMemory(error)) return 'too large';
      // It stays due, and must not hold up the others.
      if (!signal.aborted) services.log.error({ error }, 'a capture could not be redacted again');
      return 'failed';
    });
    if (signal.aborted) return;
    if (outcome === 'too large')
      await sql`update captures set redaction_version = ${version}, warnings = array_remove(warnings, ${FAILED}) || ${FAILED}::text where key = ${capture.key}`;
    if (outcome === 'done')
      await writeAudit(services, {
        operation: 'redact_again',
        channel: 'job',
        projectKey: capture.projectKey,
        ids: [id],
        argumentNames: [],
      });
  }
}
