import path from 'node:path';
import type { Acknowledgement } from '@harken/analyzer/recorder';
import { Piscina } from 'piscina';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import type { Outcome } from '../../platform/workers/serve.ts';
import { findRecording } from './keys.ts';
import type { Tasks } from './recording.worker.ts';

/** The thread that writes to recordings. It is one, so that it finds what it remembers of each. */
export class RecordingStore {
  readonly #thread: Piscina<unknown, unknown>;

  constructor(private readonly services: Pick<Services, 'sql' | 'keys' | 'connection' | 'distDir'>) {
    this.#thread = new Piscina({
      filename: path.join(services.distDir, 'recording.worker.js'),
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: 4,
      idleTimeout: 60_000,
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 48 },
    });
  }

  /** Resolves to undefined if the recording has closed. */
  async run<Kind extends keyof Tasks>(
    key: number,
    kind: Kind,
    task: Tasks[Kind],
  ): Promise<Acknowledgement | undefined> {
    const recording = await findRecording(this.services, key);
    if (!recording) return undefined;
    const outcome = (await this.#thread.run({
      connection: this.services.connection,
      recording,
      kind,
      task,
    })) as Outcome<Acknowledgement | undefined>;
    if ('result' in outcome) return outcome.result;
    throw new ApiError(outcome.refused.status, outcome.refused.code, outcome.refused.message);
  }

  close(): Promise<void> {
    return this.#thread.destroy();
  }
}
