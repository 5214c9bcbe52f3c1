// Diagnoses a file without a service. The rules need the entries in order of time, so they are sorted first.
import { readSync } from 'node:fs';
import { type FileHandle, mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import {
  type Capture,
  type Diagnosis,
  diagnoseEntries,
  type EntryWithTraits,
  type Facts,
  trimForDiagnosis,
} from '@harken/analyzer';

const BATCH_BYTES = 2 ** 20;

interface Place {
  readonly startedAt: number | null;
  readonly position: number;
  readonly length: number;
}

async function spool(
  rows: AsyncIterable<EntryWithTraits>,
  file: FileHandle,
  onRow: (row: EntryWithTraits) => void,
): Promise<Place[]> {
  const places: Place[] = [];
  const batch: Buffer[] = [];
  let [position, written] = [0, 0];
  for await (const row of rows) {
    onRow(row);
    const bytes = serialize(trimForDiagnosis(row));
    places.push({ startedAt: row.entry.startedAt, position, length: bytes.length });
    batch.push(bytes);
    position += bytes.length;
    if (position - written < BATCH_BYTES) continue;
    await file.writeFile(Buffer.concat(batch.splice(0)));
    written = position;
  }
  await file.writeFile(Buffer.concat(batch));
  return places;
}

/**
 * The redacted entries are kept in a temporary file while they are sorted, so that memory does not grow with the
 * capture.
 */
export async function diagnoseFile(capture: Capture, onRow: (row: EntryWithTraits) => void): Promise<Diagnosis> {
  const facts = new Map<string, Facts>();
  const folder = await mkdtemp(path.join(tmpdir(), 'harken-'));
  const file = await open(path.join(folder, 'rows'), 'w+');
  try {
    const places = await spool(
      capture.entries((secret) => facts.set(secret.handle, secret.facts)),
      file,
      onRow,
    );
    const read = ({ position, length }: Place): EntryWithTraits => {
      const bytes = Buffer.allocUnsafe(length);
      readSync(file.fd, bytes, 0, length, position);
      return deserialize(bytes) as EntryWithTraits;
    };
    const entries = places.map((place) => ({ startedAt: place.startedAt, load: () => read(place) }));
    return diagnoseEntries(entries, facts, { events: capture.events, test: capture.test });
  } finally {
    await file.close();
    await rm(folder, { recursive: true });
  }
}
