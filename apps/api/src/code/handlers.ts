import { projectOfCapture } from '../captures/handlers.ts';
import type { FeatureFactory } from '../operations/index.ts';
import { Threads } from '../workers/threads.ts';
import { schemaHandlers } from './api-schema.ts';
import { codeHandlers } from './code.ts';
import type { Generators } from './generate.worker.ts';

export const code: FeatureFactory = (services) => {
  const generators: Generators = new Threads(services, 'generate');
  return {
    handlers: [...codeHandlers(generators), ...schemaHandlers(generators)],
    projectOf: projectOfCapture(services),
    close: () => generators.close(),
  };
};
