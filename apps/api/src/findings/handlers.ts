import { projectOfCapture } from '../captures/handlers.ts';
import type { FeatureFactory } from '../operations/index.ts';
import { list } from './list.ts';
import { report } from './report.ts';
import { ruleHandlers } from './rules.ts';

export const findings: FeatureFactory = (services) => ({
  handlers: [list, report, ...ruleHandlers],
  projectOf: projectOfCapture(services),
});
