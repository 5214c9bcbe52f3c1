// Reads the requests from which types and OpenAPI documents are inferred, a few megabytes at a time.
import { type Entry, formatBytes, hasContent, operationOf } from '@harken/analyzer';
import { type ApiCandidateEntry, EndpointNames } from '@harken/analyzer/generate';
import type { Transaction } from '../../platform/database/transaction.ts';
import { inBatches } from '../../store/reading/batches.ts';
import { loadEntries } from '../../store/reading/load.ts';
import { type CaptureKeys, rowsWith } from '../../store/scope.ts';
import { payloadStart } from '../../store/selecting/sources.ts';

const ROWS_PER_QUERY = 1000;
const BATCH = 500;
/** Bodies above this size are skipped, because parsed JSON takes several times the memory of its text. */
const MAX_WEIGHT = 8 * 2 ** 20;

export interface Source {
  readonly sql: Transaction;
  readonly capture: CaptureKeys;
}

export interface Sample {
  readonly index: number;
  readonly weight: number;
}

type NamedEntry = Sample & ApiCandidateEntry & { host: string; operation: string | undefined };
type SampleRow = Omit<NamedEntry, 'operation'> & { url: string; type: string | null; payload: string | null };

/**
 * Yields the fields that determine each request's endpoint, truncated as `list_endpoints` truncates them. The GraphQL
 * or RPC operation is known only if `payloads` is true.
 */
export async function* readNamedEntries(
  { sql, capture }: Source,
  indexes: number[],
  payloads: boolean,
): AsyncGenerator<NamedEntry> {
  for (let start = 0; start < indexes.length; start += ROWS_PER_QUERY) {
    const rows = await sql<SampleRow[]>`
      select index, weight, scheme, websocket, left(method, 20) as method, left(host, 100) as host, left(path, 500) as path,
        left(resource_type, 40) as "resourceType", left(response_type, 100) as "responseType",
        left(url, ${payloads ? 2000 : 0}) as url, left(request_type, 100) as type, case when ${payloads} then ${payloadStart(sql)} end as payload
      from (select * from ${rowsWith(sql, capture, 'entries', 'index', indexes.slice(start, start + ROWS_PER_QUERY))}) e order by index
    `;
    for (const row of rows) yield { ...row, operation: operationOf(row.url, row.type, row.payload ?? '') };
  }
}

/** Learns the endpoint names from all of the requests, and returns the requests for which `isWanted` is true. */
export async function findSamples(
  source: Source,
  indexes: number[],
  isWanted: (outline: NamedEntry) => boolean,
): Promise<{ names: EndpointNames; samples: Sample[] }> {
  const names = new EndpointNames();
  const samples: Sample[] = [];
  for await (const outline of readNamedEntries(source, indexes, false)) {
    names.see(outline.host, outline.path);
    if (isWanted(outline)) samples.push({ index: outline.index, weight: outline.weight });
  }
  return { names, samples };
}

/** Loads each sample and passes it to `add`. Returns notes about bodies that were missing. */
export async function readSamples(
  { sql, capture }: Source,
  samples: Sample[],
  add: (entry: Entry) => void,
): Promise<string[]> {
  let missing = 0;
  const read = async (batch: Sample[], depth: 'bodies' | 'headers'): Promise<void> => {
    for (const entry of await loadEntries(
      sql,
      capture,
      batch.map(({ index }) => index),
      depth,
    )) {
      const sides = entry.status === 0 ? [entry.request] : [entry.request, entry.response];
      if (sides.some(({ body }) => body.state !== 'empty' && !hasContent(body))) missing += 1;
      add(entry);
    }
  };
  for (const batch of inBatches(samples, BATCH, ({ weight }) => weight)) {
    // An entry that is too large to load always ends its batch, so it is the last one here.
    const tooLarge = batch.filter(({ weight }) => weight > MAX_WEIGHT);
    await read(batch.slice(0, batch.length - tooLarge.length), 'bodies');
    if (tooLarge.length > 0) await read(tooLarge, 'headers');
  }
  return missing > 0
    ? [
        `The bodies of ${missing} of the requests were not used, because they were not captured or are over ${formatBytes(MAX_WEIGHT)}.`,
      ]
    : [];
}
