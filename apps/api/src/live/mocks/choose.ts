// Chooses a project's mock: the MockServer that its admin configured, the one from the environment, or else the
// built-in mock.

import { trustOf } from '../../identity/projects/trust.ts';
import type { ProjectContext } from '../../operation/index.ts';
import { EgressGuard, egressLimits, NETWORK } from '../../platform/egress/guard.ts';
import type { Backend } from './backend.ts';
import { builtIn } from './built-in.ts';
import { External } from './external.ts';
import type { MockPort } from './port.ts';
import { environmentUrl } from './server-setting.ts';
import { type Space, spaceOf } from './space.ts';

/** The operator's own MockServer is reached directly, without the egress guard. */
const DIRECT: Pick<EgressGuard, 'dial'> = {
  dial: (host, port, signal) => NETWORK.connect(host.replace(/^\[|\]$/g, ''), port, signal),
};

export async function chooseBackend(
  context: ProjectContext,
  port: MockPort,
): Promise<{ backend: Backend; space: Space }> {
  const { services, project } = context;
  const space = await spaceOf(services, project);
  if (space.serverUrl)
    return {
      space,
      backend: new External(
        'project',
        space.serverUrl,
        new EgressGuard(egressLimits(services)),
        space.keys,
        services.workers,
        await trustOf(services, project.key),
      ),
    };
  const url = await environmentUrl(context);
  return {
    space,
    backend: url
      ? new External('environment', url, DIRECT, space.keys, services.workers)
      : builtIn(services, space, port.unavailableReason),
  };
}
