import type { FeatureFactory } from '../../operation/handler.ts';
import { captures, pairs } from './captures.ts';
import { requests } from './requests.ts';

export const compare: FeatureFactory = () => ({ handlers: [captures, pairs, requests] });
