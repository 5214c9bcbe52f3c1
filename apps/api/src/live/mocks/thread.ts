import path from 'node:path';
import { Piscina } from 'piscina';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import type { Outcome } from '../../platform/workers/serve.ts';
import type { Results, Tasks } from './mock.worker.ts';

/** Matching runs what users wrote, so it has a thread of its own. It is one, so that it finds what it remembers. */
export class MockThread {
  readonly #thread: Piscina<unknown, unknown>;

  constructor(private readonly services: Pick<Services, 'connection' | 'distDir'>) {
    this.#thread = new Piscina({
      filename: path.join(services.distDir, 'mock.worker.js'),
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: 4,
      idleTimeout: 60_000,
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
  }

  async run<Kind extends keyof Tasks>(kind: Kind, task: Tasks[Kind]): Promise<Results[Kind]> {
    const outcome = (await this.#thread.run({ connection: this.services.connection, kind, task })) as Outcome<
      Results[Kind]
    >;
    if ('result' in outcome) return outcome.result;
    throw new ApiError(outcome.refused.status, outcome.refused.code, outcome.refused.message);
  }

  close(): Promise<void> {
    return this.#thread.destroy();
  }
}
