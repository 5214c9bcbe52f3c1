import type { FeatureFactory } from '../../operation/index.ts';
import { Pool } from '../../platform/workers/runner.ts';
import { Threads } from '../../platform/workers/snapshot-tasks.ts';
import { projectOfCapture } from '../../query/captures/handlers.ts';
import { schemaHandlers } from './api-schema.ts';
import { codeHandlers } from './code.ts';
import type { Generators } from './generate.worker.ts';

export const code: FeatureFactory = (services) => {
  // Code generation has its own short-lived threads, because its large libraries stay in memory in any thread that has
  // loaded them.
  const pool = new Pool(services.distDir, 10, { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 32 });
  const generators: Generators = new Threads(services, pool, 'generate');
  return {
    handlers: [...codeHandlers(generators), ...schemaHandlers(generators)],
    projectOf: projectOfCapture(services),
    close: () => pool.close(),
  };
};
