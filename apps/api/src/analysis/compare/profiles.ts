// Builds the profile of a stored capture for a comparison. It reads a few columns of every request, and then the whole
// of a sample of them.

import { type Condition, type EntryWithTraits, operationOf, parseJson } from '@harken/analyzer';
import { type EntryOverview, MAX_COMPARED_ENTRIES, MAX_SAMPLE_LENGTH, Profile } from '@harken/analyzer/compare';
import { ApiError } from '../../platform/api-error.ts';
import { readingAhead } from '../../platform/database/ahead.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { inBatches } from '../../store/reading/batches.ts';
import { extrasIfDeleted, summaryIn } from '../../store/reading/body-summary.ts';
import { assembleEntries, type EntryRow, traitsOfRow } from '../../store/reading/load.ts';
import { type CaptureKeys, rowsWith } from '../../store/scope.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { entriesIn, payloadStart } from '../../store/selecting/sources.ts';
import { findErrorsInBodies } from '../../store/summaries/errors-in-bodies.ts';
import { isStream } from '../performance/path.ts';

const ROWS_PER_FETCH = 500;
const SAMPLES = 250;

export interface Part {
  readonly capture: CaptureKeys;
  readonly condition: Condition;
}

type ProfileRow = Omit<EntryOverview, 'operation' | 'errorInBody' | 'summary'> & {
  responseBody: number | null;
  extras: string | null;
  type: string | null;
  payload: string | null;
  weight: number;
};

interface WantedSample {
  readonly index: number;
  readonly weight: number;
  readonly read: (row: EntryWithTraits) => void;
}

async function loadSamples(
  sql: Transaction,
  capture: CaptureKeys,
  batch: readonly WantedSample[],
): Promise<[WantedSample, EntryWithTraits][]> {
  if (batch.length === 0) return [];
  const indexes = batch.map(({ index }) => index);
  const rows = await sql<
    EntryRow[]
  >`select * from ${rowsWith(sql, capture, 'entries', 'index', indexes)} order by index`;
  // Skip bodies that have no JSON shape to compare: binary ones, and those too large to parse.
  const textsOnly = rows.map((row, at) => {
    const fits = (batch[at]?.weight ?? 0) <= 2 * MAX_SAMPLE_LENGTH;
    return {
      ...row,
      request_body: fits && row.request_state === 'text' ? row.request_body : null,
      response_body: fits && row.response_state === 'text' ? row.response_body : null,
    };
  });
  return (await assembleEntries(sql, capture, textsOnly, 'bodies')).flatMap(
    (entry, at): [WantedSample, EntryWithTraits][] => {
      const [row, wanted] = [rows[at], batch[at]];
      return row && wanted ? [[wanted, { entry, traits: traitsOfRow(row) }]] : [];
    },
  );
}

function tooManyToPair(total: number): ApiError {
  const [count, most] = [total, MAX_COMPARED_ENTRIES].map((number) => number.toLocaleString('en-US'));
  const message = `One side has ${count} requests, and at most ${most} are paired. Narrow it with a filter, such as domain: or after:.`;
  return new ApiError(422, 'over_limit', message);
}

export async function readProfile(
  sql: Transaction,
  { capture, condition: written }: Part,
  /**
   * For a comparison, the indexes that must be kept when a large capture is sampled. Pairing requests needs `every
   * row`.
   */
  needed: ReadonlySet<number> | 'every row',
): Promise<Profile> {
  const condition = await withEndpoints(sql, capture, written);
  const [file] = await sql<{ log: string; total: number }[]>`
    select log, case when entry_count > ${MAX_COMPARED_ENTRIES} then (
      select count(*)::int from ${entriesIn(sql, capture, condition)}
    ) else 0 end as total from captures where key = ${capture.key}
  `;
  const withSamples = needed !== 'every row';
  if (!withSamples && file && file.total > MAX_COMPARED_ENTRIES) throw tooManyToPair(file.total);
  const profile = withSamples ? new Profile(file?.total, needed) : new Profile();
  profile.describe(parseJson(file?.log ?? ''));
  const wanted: WantedSample[] = [];
  const errorInBody = await findErrorsInBodies(sql, capture);
  await sql`
    declare outlines no scroll cursor for select index, left(method, 21) as method, left(url, 2000) as url, left(host, 100) as host, left(path, 500) as path, status,
      left(error, 200) as error, failed, pending, started_at as "startedAt", duration, size, transfer_size as "transferSize",
      left(resource_type, 40) as "resourceType", from_cache as "fromCache", ${isStream(sql)} as "isStream", weight,
      coalesce(blocked, 0) + coalesce(dns, 0) + coalesce(connect, 0) + coalesce(ssl, 0) as setup, left(request_type, 100) as type,
      request_state as "requestState", response_state as "responseState", ${extrasIfDeleted(sql)} as extras,
      case when status between 200 and 299 then response_body end as "responseBody",
      case when request_body is not null then ${payloadStart(sql)} end as payload
    from ${entriesIn(sql, capture, condition)} order by index
  `;
  for await (const rows of readingAhead(async () => sql.unsafe<ProfileRow[]>(`fetch ${ROWS_PER_FETCH} from outlines`)))
    for (const row of rows) {
      const [payload, summary] = [row.payload ?? '', summaryIn(row.extras)];
      const operation = operationOf(row.url, row.type, payload) ?? summary?.operation;
      const read = profile.add(
        Object.assign(row, { operation, summary, errorInBody: errorInBody(row.responseBody, payload) }),
      );
      if (read && withSamples) wanted.push({ index: row.index, weight: row.weight, read });
    }
  await sql`close outlines`;

  const batches = inBatches(wanted, SAMPLES, ({ weight }) => weight);
  for await (const samples of readingAhead(() => loadSamples(sql, capture, batches.next().value ?? [])))
    for (const [{ read }, row] of samples) read(row);
  return profile;
}
