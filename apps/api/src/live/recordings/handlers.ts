import { buffer } from 'node:stream/consumers';
import { getRecordingStatus, postBatch, startRecording, stopRecording, updateRecording } from '@harken/contract';
import { invalidArgument } from '../../operation/arguments.ts';
import { ApiError, type FeatureFactory, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { startSweep } from '../../platform/background.ts';
import { readTraffic } from '../../platform/database/snapshot.ts';
import { projectOfCapture } from '../../query/captures/handlers.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { requireOwnBrowser, tabsNamed } from '../browsers/recording.ts';
import { accessHandlers } from '../proxy/access.ts';
import { SharedProxy } from '../proxy/shared.ts';
import { switchBodies } from '../recorders/bodies.ts';
import { Commands } from '../recorders/commands.ts';
import { start } from '../recorders/start.ts';
import { requireStarter, statusOf } from '../recorders/status.ts';
import { beginStop, DRAIN_MS, finishStop, tendRecordings } from '../recorders/stop.ts';

/** This allows a request and a response body of the maximum size, in base64. */
const MAX_BATCH_BYTES = 100 * 2 ** 20;

function startHandler(proxy: SharedProxy): Handler {
  return handle(startRecording, async ({ target, recorder, ...asked }, context) => {
    if (target && recorder) throw invalidArgument('The browser is the recorder of a `target`. Leave `recorder` out.');
    if (target) return start(context, asked, await tabsNamed(context, target));
    if (recorder === 'own') return start(context, asked, recorder);
    if (proxy.absence)
      throw new ApiError(409, 'proxy_off', `${proxy.absence} \`harken record\` needs no shared proxy.`);
    const started = await start(context, asked, 'shared');
    proxy.warmUp();
    return started;
  });
}

/** Finds a recording, and throws unless the caller may change it. */
async function findOwn(context: ProjectContext, reference = 'live'): Promise<StoredCapture> {
  const capture = await readTraffic(context, (sql) => findCapture(sql, context, reference));
  requireStarter(context, capture);
  await statusOf(context, capture.id);
  return capture;
}

const update = handle(updateRecording, async ({ capture: reference, ...change }, context) => {
  const capture = await findOwn(context, reference);
  if (capture.source === 'browser' && (change.requestBodies || change.responseBodies))
    requireOwnBrowser(context, capture);
  await switchBodies(context.services, capture.key, change);
  return statusOf(context, capture.id);
});

const stop = handle(stopRecording, async ({ capture: reference, drainTimeout = DRAIN_MS }, context) => {
  const capture = await findOwn(context, reference);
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
      update,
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
