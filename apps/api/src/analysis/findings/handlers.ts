import type { FeatureFactory } from '../../operation/index.ts';
import { list } from './list.ts';
import { ruleHandlers } from './rules.ts';

export const findings: FeatureFactory = () => ({
  handlers: [list, ...ruleHandlers],
});
