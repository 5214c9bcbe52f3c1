import type { FeatureFactory } from '../../operation/handler.ts';
import { list } from './list.ts';
import { record } from './record.ts';
import { update } from './update.ts';

export const captures: FeatureFactory = () => ({ handlers: [list, record, update] });
