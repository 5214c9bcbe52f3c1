import { replayRequests } from '@harken/contract';
import type { FeatureFactory } from '../../operation/handler.ts';
import { handle } from '../../operation/handler.ts';
import { replay } from './replay.ts';

export const replays: FeatureFactory = () => ({
  handlers: [handle(replayRequests, (input, context) => replay(context, input))],
});
