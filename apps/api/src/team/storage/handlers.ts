import type { FeatureFactory } from '../../operation/index.ts';
import { startSweep } from '../../platform/background.ts';
import { projectOfCapture } from '../../query/captures/handlers.ts';
import { redactBacklog } from '../redaction/backlog.ts';
import { deleting } from './delete-requests.ts';
import { retentionHandlers, runDuePolicies } from './retention.ts';
import { usageHandlers } from './usage.ts';

export const storage: FeatureFactory = (services) => {
  const stopping = new AbortController();
  const sweeps = [
    startSweep(services.log, 10, () => runDuePolicies(services, stopping.signal)),
    startSweep(services.log, 2, () => redactBacklog(services, stopping.signal)),
  ];
  return {
    handlers: [deleting, ...usageHandlers, ...retentionHandlers],
    projectOf: projectOfCapture(services),
    async close() {
      stopping.abort();
      await Promise.all(sweeps.map((stop) => stop()));
    },
  };
};
