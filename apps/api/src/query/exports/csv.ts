import { type Body, type Entry, isoTime, PHASES } from '@harken/analyzer';
import { stringify } from 'csv-stringify/sync';
import { CSV_OPTIONS } from '../../operation/csv-options.ts';

type Column = readonly [name: string, value: (entry: Entry) => string | number | null];

function cellOf(body: Body): string | null {
  if (body.state === 'binary') return `base64:${body.bytes.toString('base64')}`;
  return body.state === 'text' ? body.text : null;
}

const COLUMNS: readonly Column[] = [
  ['index', (entry) => entry.index],
  ['timestamp', (entry) => isoTime(entry.startedAt)],
  ['method', (entry) => entry.method],
  ['url', (entry) => entry.url],
  ['status', (entry) => entry.status],
  ['statusText', (entry) => entry.statusText],
  ['error', (entry) => entry.error],
  ['mimeType', (entry) => entry.response.mimeType],
  ['duration', (entry) => entry.duration],
  ['size', (entry) => entry.size],
  ['transferSize', (entry) => entry.transferSize],
  ...PHASES.map((phase): Column => [phase, (entry) => entry.timings[phase]]),
  ['serverAddress', (entry) => entry.serverAddress],
];

const BODY_COLUMNS: readonly Column[] = [
  ['requestBody', (entry) => cellOf(entry.request.body)],
  ['responseBody', (entry) => cellOf(entry.response.body)],
];

// A spreadsheet runs a cell that begins with `=` or a similar sign as a formula, so such cells are escaped. Cells with
// a semicolon or tab are quoted, because some locales split at those.
export async function* csvText(batches: AsyncIterable<Entry[]>, withBodies: boolean): AsyncGenerator<string> {
  const columns = withBodies ? [...COLUMNS, ...BODY_COLUMNS] : COLUMNS;
  yield stringify([columns.map(([name]) => name)], CSV_OPTIONS);
  for await (const batch of batches)
    yield stringify(
      batch.map((entry) => columns.map(([, value]) => value(entry))),
      CSV_OPTIONS,
    );
}
