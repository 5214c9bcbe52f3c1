// Reads, redacts and stores one upload in a worker thread. A test run makes one capture for each of its traces.

import { randomUUID } from 'node:crypto';
import { CaptureError, type Contents, Scratch, withFileName } from '@harken/analyzer';
import { onlyRow } from '../../platform/database/columns.ts';
import { type Connection, connect, type Sql } from '../../platform/database/connect.ts';
import { setLocally, type Transaction } from '../../platform/database/transaction.ts';
import { openTemporaryFile } from '../../platform/temporary-file.ts';
import { lowerThreadPriority } from '../../platform/workers/priority.ts';
import { serveTasks } from '../../platform/workers/serve.ts';
import { keepTotals } from '../../store/captures/totals.ts';
import { saveOriginalsKey } from '../../store/handles/originals.ts';
import { requireFit } from '../../store/space/quota.ts';
import {
  explainFullDisk,
  type IngestJob,
  type Results,
  refusalOf,
  type StoredCaptureInfo,
  type StoredUpload,
  type Tasks,
} from './job.ts';
import { Partner } from './partner.ts';
import { openCapture, openUploaded, stopIfCancelled } from './reading.ts';
import { type NewCapture, writeCapture } from './write-capture.ts';

const SETTINGS = { work_mem: '32MB' };

async function nextKey(sql: Sql | Transaction): Promise<number> {
  return onlyRow(await sql<{ key: number }[]>`select nextval(pg_get_serial_sequence('captures', 'key'))::int as key`)
    .key;
}

/** Does the last steps of an upload's transaction. */
async function finish(
  sql: Transaction,
  job: IngestJob,
  all: StoredCaptureInfo[],
  run: string | undefined,
): Promise<StoredUpload> {
  const first = onlyRow(all.slice(0, 1));
  const main = all.find(({ test }) => test?.outcome === 'failed') ?? first;
  if (job.receipt) await sql`update captures set upload_key = ${Buffer.from(job.receipt.key)} where key = ${main.key}`;
  // Make it the newest, so that `latest` means the capture that the answer describes.
  if (all.length > 1) await sql`update captures set created_at = clock_timestamp() where key = ${main.key}`;
  if (job.originalsKey)
    await saveOriginalsKey(sql, { projectKey: job.project.key, key: first.key }, job.originalsKey.wrapped);
  if (job.quotaBytes !== null) await requireFit(sql, job.project.key, job.quotaBytes);
  // Check for cancellation once more, because writing the last rows takes time and the commit comes next.
  stopIfCancelled(job);
  return { main, all: all.map(({ id, key }) => ({ id, key })), run };
}

async function storeOne(sql: Sql, job: IngestJob, contents: Contents): Promise<StoredUpload> {
  const key = await nextKey(sql);
  // Another format is converted by this thread, so a second one could not read it.
  const partner = job.hasPartner && contents.isHar ? new Partner(job, key) : undefined;
  try {
    const { id, run } = job.capture;
    const target: NewCapture = {
      projectKey: job.project.key,
      key,
      id,
      run,
      partner,
      capture: await openCapture(job, contents, partner),
    };
    return await sql.begin(async (writing) => {
      await setLocally(writing, SETTINGS);
      return finish(writing, job, [await writeCapture(writing, job, target)], run);
    });
  } finally {
    await partner?.close();
  }
}

function storeRun(sql: Sql, job: IngestJob, { parts, budget }: Contents): Promise<StoredUpload> {
  const run = job.capture.run ?? randomUUID();
  return sql.begin(async (writing) => {
    await setLocally(writing, SETTINGS);
    const all: StoredCaptureInfo[] = [];
    for (const part of parts) {
      stopIfCancelled(job);
      const capture = await openCapture(job, { parts: [part], budget }).catch((error: unknown) =>
        Promise.reject(withFileName(part.path, error)),
      );
      const id = all.length === 0 ? job.capture.id : randomUUID();
      const target = { projectKey: job.project.key, key: await nextKey(writing), id, run, capture, path: part.path };
      all.push(await writeCapture(writing, job, target));
    }
    return finish(writing, job, all, run);
  });
}

async function ingest(connection: Connection, job: IngestJob): Promise<StoredUpload> {
  lowerThreadPriority();
  const sql = connect(connection, { max: 1 });
  const scratch = new Scratch(openTemporaryFile);
  try {
    const contents = await openUploaded(job, scratch);
    // The whole upload is one transaction, so its captures appear completely or not at all. It shares no row with other
    // uploads, so they cannot deadlock.
    const stored = await (contents.isRun && !job.capture.combine ? storeRun : storeOne)(sql, job, contents);
    // The captures are already committed, so a failure here is ignored. Reading the rows now also sets Postgres's hint
    // bits, which would otherwise double the time of the first query.
    for (const { key } of stored.all)
      await sql
        .begin(async (counting) => {
          await setLocally(counting, SETTINGS);
          await keepTotals(counting, { projectKey: job.project.key, key });
        })
        .catch(() => undefined);
    return stored;
  } catch (error) {
    throw error instanceof CaptureError ? refusalOf(error) : explainFullDisk(error);
  } finally {
    await Promise.all([scratch.close(), sql.end({ timeout: 1 })]);
  }
}

export default serveTasks<Tasks, Results>(({ connection, task }) => ingest(connection, task));
