import type { FeatureFactory } from '../../operation/handler.ts';
import { statisticsHandlers } from './statistics.ts';
import { summary } from './summary.ts';

export const statistics: FeatureFactory = () => ({ handlers: [summary, ...statisticsHandlers] });
