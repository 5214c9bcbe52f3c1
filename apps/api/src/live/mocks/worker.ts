import type { WorkerDefinition } from '../../platform/workers/runner.ts';
import type { Results, Tasks } from './mock.worker.ts';

/** Matching runs patterns that users wrote, so it has its own thread. A single one lets it cache the compiled matchers. */
export const MOCK_WORKER: WorkerDefinition<Tasks, Results> = {
  script: 'mock',
  lane: { width: 4 },
  threads: { isSingle: true, idleSeconds: 60, resourceLimits: { maxOldGenerationSizeMb: 1024 } },
};
