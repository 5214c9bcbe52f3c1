import type { FeatureFactory } from '../../operation/index.ts';
import { startBackgroundTask } from '../../platform/background.ts';
import { deleteExpiredOriginals } from '../../store/handles/originals.ts';
import { reveal } from './reveal.ts';

export const originals: FeatureFactory = (services) => ({
  handlers: [reveal],
  close: startBackgroundTask(services.log, 600, () => deleteExpiredOriginals(services.sql)),
});
