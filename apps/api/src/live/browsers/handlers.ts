import { changeBrowserRecording, startBrowserRecording } from '@harken/contract';
import { ApiError, type FeatureFactory, handle } from '../../operation/index.ts';
import { projectOfId } from '../../operation/project-of-id.ts';
import { startBackgroundTask } from '../../platform/background.ts';
import { switchBodies } from '../recorders/bodies.ts';
import { beginStop, DRAIN_MS, finishStop } from '../recorders/stop.ts';
import { pairingHandlers } from './pairing.ts';
import { startTabRecording } from './recording.ts';
import { reportHandler } from './reports.ts';
import { BrowserSockets } from './sockets.ts';

const startFromPopup = handle(startBrowserRecording, ({ bodies }, context) =>
  startTabRecording(
    context,
    { requestBodies: bodies, responseBodies: bodies },
    { browserId: context.linkId, targetId: null },
  ),
);

const changeFromPopup = handle(changeBrowserRecording, async ({ id, bodies, stop }, { services, linkId, auditIds }) => {
  const [own] = await services.sql<{ key: number }[]>`
    select key from browser_recordings join captures on key = capture_key where browser_id = ${linkId} and id = ${id}
  `;
  if (!own)
    throw new ApiError(404, 'capture_not_found', 'This browser is not making that recording. It may have stopped.');
  auditIds(id);
  if (bodies !== undefined) await switchBodies(services, own.key, { requestBodies: bodies, responseBodies: bodies });
  if (stop) {
    await beginStop(services, own.key, DRAIN_MS);
    await finishStop(services, own.key);
  }
  return {};
});

export const browsers: FeatureFactory = (services) => {
  const { sql, log } = services;
  const sockets = new BrowserSockets(services);
  return {
    handlers: [...pairingHandlers, reportHandler, startFromPopup, changeFromPopup],
    projectOf: projectOfId((id) => sql`select project_key as key from links join browsers using (id) where id = ${id}`),
    takeUpgrade: (request, socket) => sockets.take(request, socket),
    beforeClose: () => sockets.close(),
    // Cleans up after browsers that have quit and replicas that were killed.
    close: startBackgroundTask(log, 600, async () => {
      await sql`delete from browser_commands where created_at < now() - interval '5 minutes'`;
      await sql`
        with gone as (
          update browsers set wrapped_key = null where wrapped_key is not null and connected_until < now() - interval '1 hour' returning id
        ) delete from targets where browser_id in (select id from gone)
      `;
    }),
  };
};
