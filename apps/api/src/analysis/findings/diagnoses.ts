import { RULES_VERSION } from '@harken/analyzer';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/database/open.ts';
import { Lane } from '../../platform/workers/lane.ts';
import type { Pool } from '../../platform/workers/runner.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import type { DiagnosisJob } from './diagnose.worker.ts';

const THREADS = 2;
const QUEUE = 64;

/** Diagnoses a capture when its findings are first requested, and again after the capture or the rules have changed. */
export class Diagnoses {
  readonly #database: Pick<Database, 'sql' | 'connection'>;
  readonly #threads: Lane<DiagnosisJob, void>;
  /**
   * The running diagnoses, by capture key. Everyone who asks in the meantime waits for the same run, which continues
   * even if they disconnect.
   */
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

  /**
   * Makes sure that a capture's stored findings are current. For an open recording they may miss the newest requests.
   */
  async bringUpToDate(capture: CaptureKeys): Promise<void> {
    if (await this.isUpToDate(capture)) return;
    await this.#run(capture);
    // If the recording stopped during that run, the run missed its last requests, so run again.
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
