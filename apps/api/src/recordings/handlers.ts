import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { RECORDING_DEFAULTS } from '@harken/analyzer/recorder';
import { getRecordingStatus, postBatch, startRecording, stopRecording } from '@harken/contract';
import { findCapture } from '../captures/find.ts';
import { projectOfCapture } from '../captures/handlers.ts';
import { captureUrl } from '../captures/links.ts';
import { startSweep } from '../database/sweep.ts';
import { randomCode } from '../keys/codes.ts';
import { createLink } from '../links/index.ts';
import { ApiError, type FeatureFactory, type Handler, handle } from '../operations/index.ts';
import { accessHandlers, proxyAccess } from '../proxy/access.ts';
import { SharedProxy } from '../proxy/shared.ts';
import { readTraffic } from '../requests/reading.ts';
import { Commands } from './commands.ts';
import { openRecording } from './open.ts';
import { requireStarter, statusOf } from './status.ts';
import { beginStop, DRAIN_MS, finishStop, tendRecordings } from './stop.ts';

const HOUR = 3_600_000;
/** Two bodies of the greatest size, in base64. */
const MAX_BATCH_BYTES = 100 * 2 ** 20;

function startHandler(proxy: SharedProxy): Handler {
  return handle(
    startRecording,
    async ({ name, duration = HOUR, secretNames, keepOriginals, recorder, ...options }, context) => {
      const isShared = recorder !== 'own';
      if (isShared && proxy.absence)
        throw new ApiError(409, 'proxy_off', `${proxy.absence} \`harken record\` needs no shared proxy.`);
      const id = randomUUID();
      // It outlasts the recording, so that the last batches can follow a stop.
      const link = await createLink(context, postBatch, { capture: id }, { seconds: (duration + HOUR) / 1000 });
      const password = isShared ? randomCode() : undefined;
      const opened = await openRecording(context, {
        id,
        name: name?.trim() || `recording-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}`,
        source: isShared ? 'proxy' : 'recorder',
        options: { ...RECORDING_DEFAULTS, ...options },
        duration,
        secretNames,
        keepOriginals,
        access: { password, link: link.url.split('/').at(-1) },
      });
      if (isShared) proxy.warmUp();
      return {
        id,
        capture: id,
        name: opened.name,
        url: captureUrl(context.services.settings, id),
        stopsAt: opened.stopsAt.toISOString(),
        ...(password
          ? {
              ...(await proxyAccess(context, password)),
              notes: [
                'For example: curl --proxy PROXY_URL --cacert CA_FILE https://…  Private addresses are reached only if the operator allows them; `harken record` reaches your own.',
              ],
            }
          : { recorderUrl: link.url }),
      };
    },
  );
}

const stop = handle(stopRecording, async ({ capture: reference = 'live', drainTimeout = DRAIN_MS }, context) => {
  const capture = await readTraffic(context, (sql) => findCapture(sql, context, reference));
  requireStarter(context, capture);
  await statusOf(context, capture.id);
  await beginStop(context.services, capture.key, drainTimeout);
  await finishStop(context.services, capture.key);
  return statusOf(context, capture.id);
});

const batch = handle(postBatch, async ({ capture: id }, context) => {
  const { services } = context;
  const json = await buffer((await context.file(MAX_BATCH_BYTES)).stream);
  const [capture] = await services.sql<
    { key: number }[]
  >`select key from captures where id = ${id} and project_key = ${context.project.key}`;
  const acknowledgement = capture && (await services.recordings.run(capture.key, 'batch', { json }));
  if (acknowledgement) return acknowledgement;
  throw new ApiError(409, 'recording_closed', 'The recording has ended, and takes no more. Start another.');
});

export const recordings: FeatureFactory = async (services) => {
  const proxy = await SharedProxy.start(services);
  const commands = new Commands(services);
  const stopTending = startSweep(services.log, 1, () => tendRecordings(services));
  return {
    handlers: [
      startHandler(proxy),
      stop,
      handle(getRecordingStatus, ({ capture }, context) => statusOf(context, capture)),
      batch,
      ...accessHandlers(proxy),
    ],
    projectOf: projectOfCapture(services),
    takeUpgrade: (request, socket) => commands.take(request, socket),
    async beforeClose() {
      await proxy.close();
      await commands.close();
    },
    close: stopTending,
  };
};
