import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { CaptureError, type Secret, type ThreadResult } from '@harken/analyzer';
import { TrafficWriter } from '../../store/writing/traffic-writer.ts';
import type { PartnerJob, PartnerMessage } from './partner.ts';
import { openCapture, openUploaded, writeRows } from './reading.ts';

/**
 * The second thread's ids start far above any that the first will use. A header or body that both threads see is
 * therefore stored twice.
 */
const FIRST_IDS = { header: 2 ** 29, body: 2 ** 29 };

const { job, entryLengths, captureKey } = workerData as PartnerJob;

const tell = (message: PartnerMessage): void => parentPort?.postMessage(message);

async function ask(message: PartnerMessage): Promise<unknown> {
  tell(message);
  const reply: unknown[] = parentPort ? await once(parentPort, 'message') : [];
  return reply[0];
}

try {
  const exchange = async (findings: ThreadResult): Promise<ThreadResult[]> => [
    (await ask({ findings })) as ThreadResult,
    findings,
  ];
  const capture = await openCapture(job, await openUploaded(job), { position: 1, count: 2, entryLengths, exchange });
  const secrets: Secret[] = [];
  const writer = new TrafficWriter(
    async (batches) => {
      await ask({ batches, secrets: secrets.splice(0) });
    },
    job.project.key,
    captureKey,
    FIRST_IDS,
    SharedArrayBuffer,
  );
  tell({ tally: await writeRows(job, capture, writer, (secret) => void secrets.push(secret)) });
} catch (error) {
  if (!(error instanceof CaptureError)) throw error;
  tell({ refused: { code: error.code, message: error.message } });
}
