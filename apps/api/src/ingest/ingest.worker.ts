// Reads, redacts and stores one upload, away from the thread that answers requests.

import { readSync } from 'node:fs';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import {
  Capture,
  CaptureError,
  EndpointTable,
  type Entry,
  endpointCallOf,
  identityOf,
  type NamedSource,
  type Secret,
  storable,
  type Turn,
} from '@harken/analyzer';
import { connect, type Sql } from '../database/connect.ts';
import type { Transaction } from '../database/transaction.ts';
import { writeSummaries } from '../endpoints/summaries.ts';
import { seal } from '../keys/seal.ts';
import { ApiError } from '../operations/errors.ts';
import { ORIGINALS_DAYS, originalPlace } from '../originals/places.ts';
import { requireFit } from '../storage/quota.ts';
import { enqueue } from '../webhooks/messages.ts';
import type { IngestJob, IngestResult, Stored } from './job.ts';
import { TrafficWriter } from './traffic-writer.ts';

function spooled({ fd, files }: IngestJob): NamedSource[] {
  let end = 0;
  return files.map(({ name, size }) => {
    const start = end;
    end += size;
    return {
      name,
      size,
      async read(position, wanted) {
        // Lets rows move on to Postgres. The read itself is from the page cache, and costs less than waking a thread for it.
        await setImmediate();
        const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(wanted, size - position)));
        return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, start + position));
      },
    };
  });
}

function sharedTurn({ turn, number }: IngestJob): Turn {
  return {
    async take() {
      while (![0, number].includes(Atomics.compareExchange(turn, 0, 0, number))) await sleep(20);
    },
    release: () => void Atomics.compareExchange(turn, 0, number, 0),
  };
}

function stopIfCancelled({ cancelled }: IngestJob): void {
  if (Atomics.load(cancelled, 0) === 1) throw new Error('The upload was cancelled.');
}

function writeSecret(writer: TrafficWriter, { originalsKey, project, capture }: IngestJob, secret: Secret): void {
  writer.addHandle(secret);
  if (!originalsKey || secret.original === undefined) return;
  const identity = identityOf(secret.handle);
  writer.addOriginal(
    identity,
    seal(originalsKey.plain, secret.original, originalPlace(project.id, capture.id, identity)),
  );
}

/** Chrome's export leaves them out unless it is told otherwise. */
function showsCookies({ request, response }: Entry): boolean {
  return [request, response].some(({ headers }) => headers.some(({ name }) => /^(?:set-)?cookie$/i.test(name)));
}

async function store(sql: Transaction, job: IngestJob, capture: Capture): Promise<Stored> {
  const [reserved] = await sql<
    [{ key: number }]
  >`select nextval(pg_get_serial_sequence('captures', 'key'))::int as key`;
  const writer = new TrafficWriter(sql, job.project.key, reserved.key);
  let [entryCount, failedCount, hasCookies] = [0, 0, false];
  const statusCounts = new Int32Array(6);
  const endpoints = new EndpointTable('endpoint');
  try {
    for await (const row of capture.rows((secret) => writeSecret(writer, job, secret))) {
      writer.add(row);
      endpoints.add(endpointCallOf(row));
      entryCount += 1;
      hasCookies ||= job.capture.source === 'link' && showsCookies(row.entry);
      failedCount += Number(row.traits.failed);
      const hundreds = Math.min(Math.floor(row.entry.status / 100), 5);
      statusCounts[hundreds] = (statusCounts[hundreds] ?? 0) + 1;
      if (writer.isFull) await writer.flush();
    }
    await writer.flush();
  } finally {
    await writer.settled();
  }

  const clean = (text: string): string => storable(capture.redactText(text));
  const { id, branch, commit, labels, source, createdBy } = job.capture;
  const { partial, warnings } = capture;
  const name = clean(job.capture.name);
  await sql`
    insert into captures (key, id, project_key, name, state, source, branch, commit, labels, entry_count, failed_count,
      status_counts, partial, warnings, log, upload_key, upload_digest, created_by, created_at, redaction_version)
    values (${reserved.key}, ${id}, ${job.project.key}, ${name}, 'closed', ${source}, ${branch ? clean(branch) : null},
      ${commit ? clean(commit) : null}, ${labels.map(clean)}::text[], ${entryCount}, ${failedCount},
      ${[...statusCounts]}::int[], ${partial}, ${warnings}::text[], ${JSON.stringify(capture.log)},
      ${job.receipt ? Buffer.from(job.receipt.key) : null}, ${job.receipt ? Buffer.from(job.receipt.digest) : null}, ${createdBy}, clock_timestamp(), ${job.project.redactionVersion})
  `;
  if (job.originalsKey) {
    await sql`
      insert into original_keys (project_key, capture_key, wrapped, expires_at)
      values (${job.project.key}, ${reserved.key}, ${Buffer.from(job.originalsKey.wrapped)}, now() + make_interval(days => ${ORIGINALS_DAYS}))
    `;
  }
  const keys = { projectKey: job.project.key, key: reserved.key };
  await writeSummaries(sql, keys, endpoints);
  await enqueue(sql, keys, 'findings.new', null);
  if (job.quotaBytes !== null) await requireFit(sql, job.project.key, job.quotaBytes);
  // Writing the last rows takes a while, and this is the last moment before the commit.
  stopIfCancelled(job);
  return { name, entryCount, partial, hasCookies, warnings };
}

/** The first query to read new rows marks each as committed, which doubles its time. An upload hardly notices that. */
async function readOnce(sql: Sql, { project, capture }: IngestJob): Promise<void> {
  await sql`
    select count(status) from entries
    where project_key = ${project.key} and capture_key = (select key from captures where id = ${capture.id})
  `;
}

export default async function ingest(job: IngestJob): Promise<IngestResult> {
  const sql = connect(job.connection, { max: 1 });
  try {
    const capture = await Capture.open(spooled(job), {
      key: Buffer.from(job.handleKey),
      secretNames: job.project.secretNames,
      exemptNames: job.project.exemptNames,
      redactEmails: job.project.redactEmails,
      limits: { fileBytes: job.maxBytes },
      turn: sharedTurn(job),
      onProgress: () => stopIfCancelled(job),
    });
    // One transaction, which shares no row with any other: a capture appears whole or not at all, and none can deadlock.
    const stored = await sql.begin((transaction) => store(transaction, job, capture));
    // The capture is committed, whatever becomes of this.
    await readOnce(sql, job).catch(() => undefined);
    return { stored };
  } catch (error) {
    if (error instanceof CaptureError) return { refused: { code: error.code, message: error.message } };
    if (error instanceof ApiError) return { refused: { code: 'quota_exceeded', message: error.message } };
    throw error;
  } finally {
    await sql.end({ timeout: 1 });
  }
}
