// Stores batches, removes late-found secrets and closes recordings, in a worker thread.
import {
  CaptureError,
  EndpointTable,
  historyEntryOf,
  type Json,
  type JsonObject,
  type LearnedSecret,
  storable,
} from '@harken/analyzer';
import { type Acknowledgement, BATCH_VERSION, type Batch } from '@harken/analyzer/recorder';
import { z } from 'zod';
import { ApiError } from '../../platform/api-error.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { connect, type Sql } from '../../platform/database/connect.ts';
import { setLocally, type Transaction } from '../../platform/database/transaction.ts';
import { serveTasks } from '../../platform/workers/serve.ts';
import { queueDiagnoses } from '../../store/captures/diagnosis-queue.ts';
import { enqueue } from '../../store/captures/webhook-messages.ts';
import { deleteLostSecrets } from '../../store/deleting/trim.ts';
import { guardDisk } from '../../store/space/disk.ts';
import { writeSummaries } from '../../store/summaries/write.ts';
import { deleteLeftovers } from '../../store/writing/redact-again.ts';
import { clear } from './clear.ts';
import type { OpenRecording } from './keys.ts';
import { lossesOf } from './losses.ts';
import { RecordingState } from './recording-state.ts';
import { SWEPT_BACK, storeBatch } from './store-batch.ts';

export type RecordingChange = StoreBatch | { readonly type: 'sweep' | 'clear' | 'close' };

interface StoreBatch {
  readonly type: 'batch';
  readonly json: Uint8Array;
  /** The secrets that a replay has sent so far. */
  readonly known?: LearnedSecret[];
}

export type Tasks = { change: { recording: OpenRecording; change: RecordingChange } };
/** The result is undefined if the recording had already closed. */
export type Results = { change: (Acknowledgement & { readonly deletedRequests?: number }) | undefined };

const count = z.int32().min(0);
const object = z.custom<JsonObject>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be an object',
);
const pairs = z.array(z.tuple([z.string(), z.string()])).max(10_000);
const sources = z.array(z.string()).max(10).optional();
const batchShape: z.ZodType<Batch> = z.object({
  version: z.literal(BATCH_VERSION),
  recorder: z.string().regex(/^[\w-]{1,64}$/),
  sequence: count.min(1),
  events: z
    .array(
      z.discriminatedUnion('type', [
        z.object({ type: z.enum(['open', 'finish']), id: count, entry: object }),
        z.object({ type: z.literal('hold'), id: count, entry: object, stage: z.enum(['request', 'response']) }),
        z.object({ type: z.literal('messages'), id: count, messages: z.array(object) }),
      ]),
    )
    .max(10_000),
  pageEvents: z.array(z.object({ sources }).catchall(z.custom<Json>())).max(10_000).optional(),
  hints: z.object({ headers: pairs, storage: pairs }).optional(),
  hasDroppedEvents: z.boolean().optional(),
  dropped: count.optional(),
  final: z.boolean().optional(),
});

function parseBatch(json: Uint8Array): Batch {
  try {
    return batchShape.parse(JSON.parse(new TextDecoder().decode(json)));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    throw new ApiError(
      400,
      'invalid_batch',
      issue ? `The batch's \`${issue.path.join('.')}\` is wrong: ${issue.message}.` : 'The batch is not valid JSON.',
    );
  }
}

async function store(
  sql: Transaction,
  live: RecordingState,
  { json, known = [] }: StoreBatch,
): Promise<Acknowledgement> {
  for (const secret of known) live.redactor.rememberSent(secret);
  const acknowledgement = await storeBatch(sql, live, parseBatch(json), json.length);
  await live.save(sql);
  return acknowledgement;
}

/** Removes newly found secrets from the entries and events that were stored before they were known. */
async function sweep(sql: Transaction, live: RecordingState): Promise<void> {
  const { key } = live.recording;
  const { from, to } = onlyRow(
    await sql<
      { from: number | null; to: number | null }[]
    >`select sweep_from as "from", sweep_to as "to" from recordings where capture_key = ${key}`,
  );
  const haveEntriesChanged = await live.sweep(sql, from ?? 0, to ?? 0);
  if ((await live.sweepEvents(sql, SWEPT_BACK)) || haveEntriesChanged) {
    await deleteLeftovers(sql, live.recording);
    await live.forgetRows(sql);
    await sql`update captures set revision = revision + 1 where key = ${key}`;
  }
  await sql`update recordings set sweep_from = null, sweep_to = null where capture_key = ${key}`;
  await live.save(sql);
}

async function close(sql: Transaction, live: RecordingState): Promise<void> {
  const { recording, redactor } = live;
  const { key } = recording;
  const { name, entryCount, source, cleared } = onlyRow(
    await sql<
      { name: string; entryCount: number; source: string; cleared: number | null }[]
    >`select name, entry_count as "entryCount", source, cleared from captures join recordings on capture_key = key where key = ${key}`,
  );
  const endpoints = new EndpointTable('endpoint');
  await live.sweep(sql, 0, entryCount + (cleared ?? 0), (row) => endpoints.add(historyEntryOf(row)));
  await live.sweepEvents(sql);
  await deleteLeftovers(sql, recording);
  const losses = (await lossesOf(sql, key, true)).warnings;
  const cleanName = storable(redactor.redactText(name));
  await live.writer.finish();
  await sql`
      update captures set state = 'closed', revision = revision + 1, name = ${cleanName}, partial = ${losses.length > 0},
        warnings = warnings || ${losses}::text[]
      where key = ${key}
    `;
  if (cleared !== null) await deleteLostSecrets(sql, recording);
  await sql`delete from recordings where capture_key = ${key}`;
  await writeSummaries(sql, recording, endpoints.rows());
  await queueDiagnoses(sql, sql`key = ${key}`);
  if (source !== 'replay' && source !== 'mock') await enqueue(sql, recording, 'findings.new', null);
}

let pool: Sql | undefined;

export default serveTasks<Tasks, Results>(async ({ connection, task: { recording, change } }) => {
  pool ??= connect(connection, { max: 4, idle_timeout: 5 });
  try {
    return await pool.begin(async (sql) => {
      await setLocally(sql);
      const live = await RecordingState.take(sql, recording);
      if (!live) return undefined;
      if (change.type === 'batch')
        return guardDisk(sql, connection.disk)(change.json.length, () => store(sql, live, change));
      if (change.type === 'clear') return { paused: [], deletedRequests: await clear(sql, live) };
      await (change.type === 'sweep' ? sweep(sql, live) : close(sql, live));
      return { paused: [] };
    });
  } catch (error) {
    if (error instanceof CaptureError) throw new ApiError(422, 'over_limit', error.message);
    // A RangeError means that the JSON is nested too deeply to be serialized again.
    throw error instanceof RangeError ? new ApiError(422, 'over_limit', 'The batch is nested too deeply.') : error;
  }
});
