import type { WorkerDefinition } from '../../platform/workers/runner.ts';
import { SNAPSHOT_LIMITS } from '../../platform/workers/snapshot-tasks.ts';
import type { Results, Tasks } from './generate.worker.ts';

export const GENERATE_WORKER: WorkerDefinition<Tasks, Results> = {
  script: 'generate',
  ...SNAPSHOT_LIMITS,
  // It has its own short-lived threads, because its large libraries stay in memory in any thread that has loaded them.
  threads: { idleSeconds: 10, resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 32 } },
};
