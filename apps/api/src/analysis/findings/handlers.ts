import type { FeatureFactory } from '../../operation/index.ts';
import { projectOfCapture } from '../../query/captures/handlers.ts';
import { report } from '../../team/reports/handlers.ts';
import { list } from './list.ts';
import { ruleHandlers } from './rules.ts';

export const findings: FeatureFactory = (services) => ({
  handlers: [list, report, ...ruleHandlers],
  projectOf: projectOfCapture(services),
});
