import type { FeatureFactory } from '../../operation/index.ts';
import { projectOfCapture } from '../captures/handlers.ts';
import { rowOffset, rows } from './rows.ts';
import { timeline } from './timeline.ts';
import { values } from './values.ts';

export const table: FeatureFactory = (services) => ({
  handlers: [rows, rowOffset, timeline, values],
  projectOf: projectOfCapture(services),
});
