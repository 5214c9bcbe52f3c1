// Reads, redacts and stores one upload in a worker thread.

import {
  type Capture,
  CaptureError,
  DigestTable,
  endpointRows,
  identityOf,
  type Secret,
  storable,
} from '@harken/analyzer';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Connection } from '../../platform/database/connect.ts';
import { connect } from '../../platform/database/connect.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { seal } from '../../platform/keys/seal.ts';
import { lowerThreadPriority } from '../../platform/workers/priority.ts';
import { serveTasks } from '../../platform/workers/serve.ts';
import { keepTotals } from '../../store/captures/totals.ts';
import { enqueue } from '../../store/captures/webhook-messages.ts';
import { originalPlace, saveOriginalsKey } from '../../store/handles/originals.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import { requireFit } from '../../store/space/quota.ts';
import { writeSummaries } from '../../store/summaries/write.ts';
import { copyInto } from '../../store/writing/copy-table.ts';
import { TrafficWriter } from '../../store/writing/traffic-writer.ts';
import type { IngestJob, Results, StoredUpload, Tasks } from './job.ts';
import { refusalOf } from './job.ts';
import { Partner } from './partner.ts';
import { openCapture, stopIfCancelled, type Tally, writeRows } from './reading.ts';

/**
 * Returns a function that stores a secret's handle, and its original if that is kept. It skips repeats, because both
 * threads of an upload may find the same secret.
 */
function secretWriter(writer: TrafficWriter, { originalsKey, project, capture }: IngestJob): (secret: Secret) => void {
  const written = new DigestTable();
  return (secret) => {
    const known = written.size;
    if (written.add(`${secret.handle} ${secret.original === undefined}`) < known) return;
    writer.addHandle(secret);
    if (!originalsKey || secret.original === undefined) return;
    const identity = identityOf(secret.handle);
    writer.addOriginal(
      identity,
      seal(originalsKey.plain, secret.original, originalPlace(project.id, capture.id, identity)),
    );
  };
}

async function writeTraffic(
  sql: Transaction,
  job: IngestJob,
  { projectKey, key }: CaptureKeys,
  capture: Capture,
  partner: Partner | undefined,
): Promise<Tally[]> {
  const destination = copyInto(sql);
  const writer = new TrafficWriter(destination, projectKey, key);
  const writeSecret = secretWriter(writer, job);
  const work = [writeRows(job, capture, writer, writeSecret)];
  if (partner) work.push(partner.drain((batches, secrets) => (secrets.forEach(writeSecret), destination(batches))));
  try {
    const tallies = await Promise.all(work);
    await writer.finish();
    return tallies;
  } catch (error) {
    // Stop the other thread and wait for pending writes, because no write may be in progress when the transaction rolls
    // back.
    Atomics.store(job.cancelled, 0, 1);
    await Promise.allSettled(work);
    await destination([]).catch(() => undefined);
    throw error;
  }
}

async function store(
  sql: Transaction,
  job: IngestJob,
  keys: CaptureKeys,
  capture: Capture,
  tallies: Tally[],
): Promise<StoredUpload> {
  const sum = (count: (tally: Tally) => number): number => tallies.reduce((total, tally) => total + count(tally), 0);
  const [entryCount, failedCount] = [sum((tally) => tally.entryCount), sum((tally) => tally.failedCount)];
  const statusCounts = [0, 1, 2, 3, 4, 5].map((hundreds) => sum((tally) => tally.statusCounts[hundreds] ?? 0));
  for (const { oddities } of tallies.slice(1)) capture.warningLog.merge(oddities);
  const [partial, { warnings }] = [tallies.some((tally) => tally.partial), capture];

  const clean = (text: string): string => storable(capture.redactText(text));
  const { id, branch, commit, labels, source, createdBy } = job.capture;
  const name = clean(job.capture.name);
  await sql`
    insert into captures (key, id, project_key, name, state, source, branch, commit, labels, entry_count, failed_count,
      status_counts, partial, warnings, log, upload_key, upload_digest, created_by, created_at, redaction_version)
    values (${keys.key}, ${id}, ${keys.projectKey}, ${name}, 'closed', ${source}, ${branch ? clean(branch) : null},
      ${commit ? clean(commit) : null}, ${labels.map(clean)}::text[], ${entryCount}, ${failedCount},
      ${statusCounts}::int[], ${partial}, ${warnings}::text[], ${JSON.stringify(capture.log)},
      ${job.receipt ? Buffer.from(job.receipt.key) : null}, ${job.receipt ? Buffer.from(job.receipt.digest) : null}, ${createdBy}, clock_timestamp(), ${job.project.redactionVersion})
  `;
  if (job.originalsKey) await saveOriginalsKey(sql, keys, job.originalsKey.wrapped);
  await writeSummaries(sql, keys, endpointRows(tallies.flatMap((tally) => tally.endpoints)));
  await enqueue(sql, keys, 'findings.new', null);
  if (job.quotaBytes !== null) await requireFit(sql, job.project.key, job.quotaBytes);
  // Check for cancellation once more, because writing the last rows takes time and the commit comes next.
  stopIfCancelled(job);
  return { name, entryCount, partial, hasCookies: tallies.some((tally) => tally.hasCookies), warnings };
}

async function ingest(connection: Connection, job: IngestJob): Promise<StoredUpload> {
  lowerThreadPriority();
  const sql = connect(connection, { max: 1, connection: { jit: 'off', work_mem: '32MB' } });
  let partner: Partner | undefined;
  try {
    const { key } = onlyRow(
      await sql<{ key: number }[]>`select nextval(pg_get_serial_sequence('captures', 'key'))::int as key`,
    );
    const keys = { projectKey: job.project.key, key };
    partner = job.hasPartner ? new Partner(job, key) : undefined;
    const capture = await openCapture(job, partner);
    // The whole upload is one transaction, so a capture appears completely or not at all. It shares no row with other
    // uploads, so they cannot deadlock.
    const stored = await sql.begin(async (writing) =>
      store(writing, job, keys, capture, await writeTraffic(writing, job, keys, capture, partner)),
    );
    // The capture is already committed, so a failure here is ignored. Reading the rows now also sets Postgres's hint
    // bits, which would otherwise double the time of the first query.
    await sql.begin((counting) => keepTotals(counting, keys)).catch(() => undefined);
    return stored;
  } catch (error) {
    throw error instanceof CaptureError ? refusalOf(error) : error;
  } finally {
    await Promise.all([partner?.close(), sql.end({ timeout: 1 })]);
  }
}

export default serveTasks<Tasks, Results>(({ connection, task }) => ingest(connection, task));
