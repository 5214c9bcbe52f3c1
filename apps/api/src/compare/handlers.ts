import { projectOfCapture } from '../captures/handlers.ts';
import type { FeatureFactory } from '../operations/index.ts';
import { captures, pairs } from './captures.ts';
import { requests } from './requests.ts';

export const compare: FeatureFactory = (services) => ({
  handlers: [captures, pairs, requests],
  projectOf: async ({ base, head }) =>
    (await projectOfCapture(services)({ capture: head })) ?? projectOfCapture(services)({ capture: base }),
});
