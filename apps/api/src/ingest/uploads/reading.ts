// Reads, redacts and writes one thread's share of an upload. A small upload has only one thread.
import { readSync } from 'node:fs';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import {
  Capture,
  type Contents,
  EndpointTable,
  historyEntryOf,
  type LargeEntryLock,
  type NamedSource,
  openContents,
  type Scratch,
  type Secret,
  showsCookies,
  type ThreadShare,
  type Warnings,
} from '@harken/analyzer';
import type { TrafficWriter } from '../../store/writing/traffic-writer.ts';
import type { IngestJob } from './job.ts';

/** Counts of the entries that one thread wrote. It is plain data, so that it can pass between threads. */
export interface Tally {
  entryCount: number;
  failedCount: number;
  hasCookies: boolean;
  partial: boolean;
  /** The number of entries in each status class, from no response to 5xx. */
  readonly statusCounts: number[];
  readonly endpoints: EndpointTable['groups'];
  readonly oddities: Warnings['kinds'];
}

/** Each thread of a shared upload keeps this much of the file in memory, instead of parsing it again. */
const KEPT_CHARACTERS = 48 * 2 ** 20;

function spooled({ fd, files }: IngestJob): NamedSource[] {
  let end = 0;
  return files.map(({ name, size }) => {
    const start = end;
    end += size;
    return {
      name,
      size,
      async read(position, wanted) {
        // Yield to the event loop, so that rows can be sent to Postgres. The read itself is synchronous: it comes from
        // the page cache, which is cheaper than using the thread pool.
        await setImmediate();
        const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(wanted, size - position)));
        return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, start + position));
      },
    };
  });
}

function sharedTurn(job: IngestJob): LargeEntryLock {
  const { largeEntryLock: turn, number } = job;
  return {
    async take() {
      while (![0, number].includes(Atomics.compareExchange(turn, 0, 0, number))) {
        // Check for cancellation while waiting. After a failed write, the job's second thread holds the lock until the
        // first thread ends it.
        stopIfCancelled(job);
        await sleep(20);
      }
    },
    release: () => void Atomics.compareExchange(turn, 0, number, 0),
  };
}

export function stopIfCancelled({ cancelled }: IngestJob): void {
  if (Atomics.load(cancelled, 0) === 1) throw new Error('The upload was cancelled.');
}

export function openUploaded(job: IngestJob, scratch?: Scratch): Promise<Contents> {
  return openContents(spooled(job), { limits: { fileBytes: job.maxBytes }, scratch });
}

export function openCapture(
  job: IngestJob,
  contents: Pick<Contents, 'parts' | 'budget'>,
  share?: ThreadShare,
): Promise<Capture> {
  return Capture.of(contents, {
    key: Buffer.from(job.handleKey),
    guessableKey: Buffer.from(job.guessableKey),
    secretNames: job.project.secretNames,
    exemptNames: job.project.exemptNames,
    redactEmails: job.project.redactEmails,
    redactPersonalData: job.project.redactPersonalData || job.capture.source === 'link',
    limits: { fileBytes: job.maxBytes },
    lock: sharedTurn(job),
    share,
    keptCharacters: share && KEPT_CHARACTERS,
    onProgress: () => stopIfCancelled(job),
  });
}

/** Tells whether an entry has cookie headers. Chrome's export removes them by default. */
export async function writeRows(
  job: IngestJob,
  capture: Capture,
  writer: TrafficWriter,
  onSecret: (secret: Secret) => void,
): Promise<Tally> {
  let [entryCount, failedCount, hasCookies] = [0, 0, false];
  const statusCounts = [0, 0, 0, 0, 0, 0];
  const endpoints = new EndpointTable('endpoint');
  for await (const row of capture.entries(onSecret)) {
    writer.add(row);
    endpoints.add(historyEntryOf(row));
    entryCount += 1;
    hasCookies ||= job.capture.source === 'link' && showsCookies(row.entry);
    failedCount += Number(row.traits.failed);
    const hundreds = Math.min(Math.floor(row.entry.status / 100), 5);
    statusCounts[hundreds] = (statusCounts[hundreds] ?? 0) + 1;
    if (writer.isFull) await writer.flush();
  }
  await writer.finish();
  const { partial, warningLog: oddities } = capture;
  return {
    entryCount,
    failedCount,
    hasCookies,
    partial,
    statusCounts,
    endpoints: endpoints.groups,
    oddities: oddities.kinds,
  };
}
