// Runs one step of redacting a project again, in a worker thread and in one transaction.
import { CaptureError } from '@harken/analyzer';
import { type Connection, connect } from '../../platform/database/connect.ts';
import { setLocally, type Transaction } from '../../platform/database/transaction.ts';
import { serveTasks } from '../../platform/workers/serve.ts';
import { lockCapture, searchCapture, sweepCapture } from './capture.ts';
import { foundValues, saveSearch } from './found-values.ts';
import type { MockKey } from './mocked-copies.ts';
import { lockProject, OWN_TEXTS } from './project.ts';
import { searchProjectTexts, sweepProjectTexts } from './project-texts.ts';

export interface RedactionJob {
  readonly projectKey: number;
  readonly handleKey: Uint8Array;
  readonly mockKey?: MockKey;
  readonly step: 'search' | 'sweep';
  /** A capture's key, or `OWN_TEXTS`. */
  readonly source: number;
}

/** `busy` means that the step did not run. It is tried again later if the capture still needs it. */
export type RedactionOutcome = 'done' | 'busy' | 'too large';

export type Tasks = { step: RedactionJob };
export type Results = { step: RedactionOutcome };

async function takeStep(
  sql: Transaction,
  { projectKey, handleKey, mockKey, step, source }: RedactionJob,
): Promise<RedactionOutcome> {
  const project = await lockProject(sql, projectKey, handleKey);
  if (!project) return 'busy';
  const searches = await sql`
    select from redaction_searches where (project_key, source, version) = (${projectKey}, ${source}, ${project.version})
  `;
  // Skip a search that another replica has already done. Also skip a sweep that has no search yet, which happens if an
  // admin started over.
  if (searches.length > 0 === (step === 'search')) return 'busy';
  if (source === OWN_TEXTS) {
    if (step === 'search') await saveSearch(sql, project, source, await searchProjectTexts(sql, project));
    else await sweepProjectTexts(sql, project, await foundValues(sql, project), mockKey);
    return 'done';
  }
  const capture = await lockCapture(sql, project, source);
  if (!capture) return 'busy';
  if (step === 'search') await saveSearch(sql, project, source, await searchCapture(sql, project, capture));
  else await sweepCapture(sql, project, capture, await foundValues(sql, project));
  return 'done';
}

async function run(connection: Connection, job: RedactionJob): Promise<RedactionOutcome> {
  const sql = connect(connection, { max: 1 });
  try {
    return await sql.begin((writing) => setLocally(writing).then(() => takeStep(writing, job)));
  } catch (error) {
    if (error instanceof CaptureError) return 'too large';
    throw error;
  } finally {
    await sql.end({ timeout: 1 });
  }
}

export default serveTasks<Tasks, Results>(({ connection, task }) => run(connection, task));
