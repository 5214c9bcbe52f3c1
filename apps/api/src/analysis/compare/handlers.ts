import type { FeatureFactory } from '../../operation/index.ts';
import { projectOfCapture } from '../../query/captures/handlers.ts';
import { captures, pairs } from './captures.ts';
import { requests } from './requests.ts';

export const compare: FeatureFactory = (services) => ({
  handlers: [captures, pairs, requests],
  projectOf: async ({ base, head }) =>
    (await projectOfCapture(services)({ capture: head })) ?? projectOfCapture(services)({ capture: base }),
});
