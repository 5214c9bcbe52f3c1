import { RULES_VERSION } from '@harken/analyzer';
import type { Database } from '../../platform/database/open.ts';
import { ApiError } from '../../platform/errors/api-error.ts';
import { Lane } from '../../platform/workers/lane.ts';
import type { Pool } from '../../platform/workers/pool.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import type { DiagnosisJob } from './diagnose.worker.ts';

const THREADS = 2;
const QUEUE = 64;

/** Works out a capture's findings when they are first asked for, and again after it or the rules changed. */
export class Diagnoses {
  readonly #database: Pick<Database, 'sql' | 'connection'>;
  readonly #threads: Lane<DiagnosisJob, void>;
  /** By capture. All who ask meanwhile wait for the same run, which goes on if they leave. */
  readonly #running = new Map<number, Promise<void>>();

  constructor(database: Pick<Database, 'sql' | 'connection'>, pool: Pool) {
    this.#database = database;
    this.#threads = new Lane(pool, 'diagnose', THREADS);
  }

  async isUpToDate({ key, projectKey }: CaptureKeys): Promise<boolean> {
    const [current] = await this.#database.sql`
      select from diagnoses d join captures c on (c.project_key, c.key, c.revision) = (d.project_key, d.capture_key, d.revision)
      where d.project_key = ${projectKey} and d.capture_key = ${key} and rules_version = ${RULES_VERSION}
    `;
    return current !== undefined;
  }

  /** An open recording's findings may trail its newest requests. */
  async bringUpToDate(capture: CaptureKeys): Promise<void> {
    if (await this.isUpToDate(capture)) return;
    await this.#run(capture);
    // That run may have begun before a recording stopped.
    const [isClosed] = await this.#database.sql`select from captures where key = ${capture.key} and state = 'closed'`;
    if (isClosed && !(await this.isUpToDate(capture))) await this.#run(capture);
  }

  async #run({ key, projectKey }: CaptureKeys): Promise<void> {
    const { connection } = this.#database;
    if (!this.#running.has(key)) {
      if (this.#running.size >= QUEUE)
        throw new ApiError(503, 'busy', 'The service is busy diagnosing other captures. Try again in a moment.', {
          retryAfter: 5,
        });
      this.#running.set(
        key,
        this.#threads.run({ connection, capture: { key, projectKey } }).finally(() => this.#running.delete(key)),
      );
    }
    await this.#running.get(key);
  }
}
