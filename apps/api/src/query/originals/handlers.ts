import type { FeatureFactory } from '../../operation/index.ts';
import { startSweep } from '../../platform/repeat.ts';
import { projectOfCapture } from '../captures/handlers.ts';
import { deleteExpiredOriginals } from './expiry.ts';
import { reveal } from './reveal.ts';

export const originals: FeatureFactory = (services) => ({
  handlers: [reveal],
  projectOf: projectOfCapture(services),
  close: startSweep(services.log, 600, () => deleteExpiredOriginals(services.sql)),
});
