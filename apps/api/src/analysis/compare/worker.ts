import type { WorkerDefinition } from '../../platform/workers/runner.ts';
import { SNAPSHOT_LIMITS } from '../../platform/workers/snapshot-tasks.ts';
import type { Results, Tasks } from './compare.worker.ts';

export const COMPARE_WORKER: WorkerDefinition<Tasks, Results> = { script: 'compare', ...SNAPSHOT_LIMITS };
