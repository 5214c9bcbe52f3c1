import { projectOfCapture } from '../captures/handlers.ts';
import type { FeatureFactory } from '../operations/index.ts';
import { schemaHandlers } from './api-schema.ts';
import { codeHandlers } from './code.ts';
import { Generators } from './generators.ts';

export const code: FeatureFactory = (services) => {
  const generators = new Generators(services);
  return {
    handlers: [...codeHandlers(generators), ...schemaHandlers(generators)],
    projectOf: projectOfCapture(services),
    close: () => generators.close(),
  };
};
