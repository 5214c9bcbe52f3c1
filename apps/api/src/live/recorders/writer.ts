import type { Services } from '../../platform/services.ts';
import type { WorkerDefinition } from '../../platform/workers/runner.ts';
import { findRecording } from './keys.ts';
import type { RecordingChange, Results, Tasks } from './recording.worker.ts';

/** A single thread writes all recordings, so that it can cache the state of each between batches. */
const RECORDING_WORKER: WorkerDefinition<Tasks, Results> = {
  script: 'recording',
  lane: { width: 4 },
  threads: {
    isSingle: true,
    idleSeconds: 60,
    resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 48 },
  },
};

/** Applies one change to an open recording. Returns undefined if the recording has closed. */
export async function changeRecording(
  services: Services,
  key: number,
  change: RecordingChange,
): Promise<Results['change']> {
  const recording = await findRecording(services, key);
  return recording && services.workers.run(RECORDING_WORKER, 'change', { recording, change });
}
