import type { FeatureFactory } from '../../operation/handler.ts';
import { startBackgroundTask } from '../../platform/background.ts';
import { redactBacklog } from './backlog.ts';

/** Redacting again has no operation of its own: an admin starts it in the project's settings. */
export const redaction: FeatureFactory = (services) => ({
  handlers: [],
  close: startBackgroundTask(services.log, 2, (stopping) => redactBacklog(services, stopping)),
});
