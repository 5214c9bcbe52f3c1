// Writes one capture of an upload: its traffic, its events and its row.
import { type Capture, clip, DigestTable, endpointRows, identityOf, type Secret, storable } from '@harken/analyzer';
import type { Transaction } from '../../platform/database/transaction.ts';
import { seal } from '../../platform/keys/seal.ts';
import { queueDiagnoses } from '../../store/captures/diagnosis-queue.ts';
import { enqueue } from '../../store/captures/webhook-messages.ts';
import { addEvents } from '../../store/events/events.ts';
import { originalPlace } from '../../store/handles/originals.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import { writeSummaries } from '../../store/summaries/write.ts';
import { copyInto } from '../../store/writing/copy-table.ts';
import { TrafficWriter } from '../../store/writing/traffic-writer.ts';
import type { IngestJob, StoredCaptureInfo } from './job.ts';
import type { Partner } from './partner.ts';
import { type Tally, writeRows } from './reading.ts';

export interface NewCapture extends CaptureKeys {
  readonly id: string;
  readonly capture: Capture;
  readonly partner?: Partner;
  /** The id of its test run, and its path in the upload if that held the run. */
  readonly run?: string;
  readonly path?: string;
}

/**
 * Returns a function that stores a secret's handle, and its original if that is kept. It skips repeats, because both
 * threads of an upload may find the same secret.
 */
function secretWriter(
  writer: TrafficWriter,
  { originalsKey, project }: IngestJob,
  captureId: string,
): (secret: Secret) => void {
  const written = new DigestTable();
  return (secret) => {
    const known = written.size;
    if (written.add(`${secret.handle} ${secret.original === undefined}`) < known) return;
    writer.addHandle(secret);
    if (!originalsKey || secret.original === undefined) return;
    const identity = identityOf(secret.handle);
    writer.addOriginal(
      identity,
      seal(originalsKey.plain, secret.original, originalPlace(project.id, captureId, identity)),
    );
  };
}

async function writeTraffic(
  sql: Transaction,
  job: IngestJob,
  { projectKey, key, id, capture, partner }: NewCapture,
): Promise<Tally[]> {
  const destination = copyInto(sql, job.disk);
  const writer = new TrafficWriter(destination, projectKey, key);
  const writeSecret = secretWriter(writer, job, id);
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

export async function writeCapture(sql: Transaction, job: IngestJob, target: NewCapture): Promise<StoredCaptureInfo> {
  const { id, key, projectKey, capture, run, path } = target;
  const tallies = await writeTraffic(sql, job, target);
  const sum = (count: (tally: Tally) => number): number => tallies.reduce((total, tally) => total + count(tally), 0);
  const [entryCount, failedCount] = [sum((tally) => tally.entryCount), sum((tally) => tally.failedCount)];
  const statusCounts = [0, 1, 2, 3, 4, 5].map((hundreds) => sum((tally) => tally.statusCounts[hundreds] ?? 0));
  for (const { oddities } of tallies.slice(1)) capture.warningLog.merge(oddities);
  const [partial, { warnings, test }] = [tallies.some((tally) => tally.partial), capture];

  const clean = (text: string): string => storable(capture.redactText(text));
  const { name: chosen, defaultName, branch, commit, labels, source, createdBy } = job.capture;
  const ownName = (test && clip(test.title, 199)) ?? clean(path?.slice(-200) ?? defaultName);
  const name = chosen === undefined || run !== undefined ? ownName : clean(chosen);
  await sql`
    insert into captures (key, id, project_key, name, state, source, branch, commit, labels, entry_count, failed_count,
      status_counts, partial, warnings, log, upload_digest, created_by, created_at, redaction_version,
      test_title, test_outcome, test_retry, test_file, test_variant, run_id, run_name)
    values (${key}, ${id}, ${projectKey}, ${name}, 'closed', ${source}, ${branch ? clean(branch) : null},
      ${commit ? clean(commit) : null}, ${labels.map(clean)}::text[], ${entryCount}, ${failedCount},
      ${statusCounts}::int[], ${partial}, ${warnings}::text[], ${JSON.stringify(capture.log)},
      ${job.receipt ? Buffer.from(job.receipt.digest) : null}, ${createdBy}, clock_timestamp(), ${job.project.redactionVersion},
      ${test?.title ?? null}, ${test?.outcome ?? null}, ${test?.retry ?? null}, ${test?.file ?? null}, ${test?.variant ?? null},
      ${run ?? null}, ${run ? clean(chosen ?? defaultName) : null})
  `;
  await addEvents(sql, target, capture.events);
  await writeSummaries(sql, target, endpointRows(tallies.flatMap((tally) => tally.endpoints)));
  await queueDiagnoses(sql, sql`key = ${key}`);
  await enqueue(sql, target, 'findings.new', null);
  return { id, key, name, test, entryCount, partial, hasCookies: tallies.some((tally) => tally.hasCookies), warnings };
}
