// Diagnoses one stored capture in a worker thread, and saves its findings.

import { setImmediate } from 'node:timers/promises';
import {
  Diagnoser,
  type Diagnosis,
  type Entry,
  EXTRAS_READ,
  type Facts,
  handlesIn,
  objectOf,
  parseJson,
  SIDES,
} from '@harken/analyzer';
import { type Connection, connect } from '../../platform/database/connect.ts';
import { setLocally, type Transaction } from '../../platform/database/transaction.ts';
import { serveTasks } from '../../platform/workers/serve.ts';
import { loadEvents, loadTest } from '../../store/events/events.ts';
import { findFacts } from '../../store/handles/facts.ts';
import { rowsInTime } from '../../store/reading/in-time.ts';
import { assembleEntries, type EntryRow, traitsOfRow } from '../../store/reading/load.ts';
import { type CaptureKeys, rowsWith } from '../../store/scope.ts';
import { rowsIn } from '../../store/selecting/sources.ts';

import { storeDiagnosis } from './stored.ts';

const BATCH = 250;
const MAX_FACTS = 50_000;

/** The revision of the capture, and the rules that its project has muted. */
interface State {
  revision: number;
  muted: string[];
}

export type Tasks = { diagnose: CaptureKeys };
export type Results = { diagnose: void };

function handlesOf(entries: Entry[]): Set<string> {
  const texts = new Set<string>();
  const see = (text: string): unknown => text.includes('REDACTED_') && texts.add(text);
  for (const [at, entry] of entries.entries()) {
    see(entry.url);
    for (const side of SIDES) {
      const { headers, body } = entry[side];
      // Most headers are the same as in the entry before.
      const previous = entries[at - 1]?.[side].headers;
      headers.forEach((header, position) => header === previous?.[position] || see(header.value));
      if (body.state === 'text') see(body.text);
    }
  }
  return new Set([...texts].flatMap(handlesIn));
}

/**
 * Returns a function that adds to a batch of entries the extra fields that rules read. Few captures have any, so most
 * need no query for them.
 */
async function extrasLoader(sql: Transaction, capture: CaptureKeys): Promise<(entries: Entry[]) => Promise<void>> {
  const hasThem = EXTRAS_READ.reduce((either, text) => sql`${either} or strpos(fields, ${text}) > 0`, sql`false`);
  const [any] = await sql`select from ${rowsIn(sql, capture, 'extras')} where (${hasThem}) limit 1`;
  return async (entries) => {
    if (!any) return;
    const indexes = entries.map(({ index }) => index);
    const rows = await sql<{ index: number; fields: string }[]>`
      select index, fields from ${rowsWith(sql, capture, 'extras', 'index', indexes)} where (${hasThem})
    `;
    const extras = new Map(rows.map(({ index, fields }) => [index, objectOf(parseJson(fields))]));
    for (const entry of entries) entry.extras = extras.get(entry.index) ?? null;
  };
}

async function diagnose(sql: Transaction, capture: CaptureKeys, muted: string[]): Promise<Diagnosis> {
  const facts = new Map<string, Facts>();
  const diagnoser = new Diagnoser((handle) => facts.get(handle), {
    muted,
    events: await loadEvents(sql, capture),
    test: await loadTest(sql, capture),
  });
  const loadExtras = await extrasLoader(sql, capture);
  const fetchRows = await rowsInTime(sql, capture, BATCH);
  let fetched = await fetchRows();
  const next = async (): Promise<{ rows: EntryRow[]; entries: Entry[] }> => {
    const rows = fetched;
    const [entries, following] = await Promise.all([assembleEntries(sql, capture, rows, 'diagnosis'), fetchRows()]);
    fetched = following;
    await loadExtras(entries);
    for (const handle of facts.keys())
      if (facts.size > MAX_FACTS) facts.delete(handle);
      else break;
    const unknown = [...handlesOf(entries)].filter((handle) => !facts.has(handle));
    for (const [handle, known] of await findFacts(sql, capture, unknown)) facts.set(handle, known);
    return { rows, entries };
  };
  const read = async ({ rows, entries }: Awaited<ReturnType<typeof next>>): Promise<void> => {
    for (const [at, row] of rows.entries()) {
      const entry = entries[at];
      if (entry) diagnoser.add({ entry, traits: traitsOfRow(row) });
      // Yield to the event loop, so that Postgres can work on the next batch while the rules run.
      if (at % 50 === 0) await setImmediate();
    }
  };
  for (let batch = await next(); batch.rows.length > 0; ) [batch] = await Promise.all([next(), read(batch)]);
  return diagnoser.finish();
}

async function keep(sql: Transaction, capture: CaptureKeys, state: State, diagnosis: Diagnosis): Promise<void> {
  // Lock the capture, in case another replica has diagnosed it too. Save nothing if it was deleted. Also save nothing
  // if a closed capture has changed, because the findings could quote a secret that has since been redacted.
  const [still] =
    await sql`select from captures where key = ${capture.key} and (state = 'open' or revision = ${state.revision}) for no key update`;
  if (still) await storeDiagnosis(sql, capture, state, diagnosis);
}

async function diagnoseAndKeep(connection: Connection, capture: CaptureKeys): Promise<void> {
  const sql = connect(connection, { max: 1 });
  try {
    const found = await sql.begin('isolation level repeatable read read only', async (reading) => {
      // The rules need the entries sorted by time. With less `work_mem`, Postgres would sort them on disk.
      await setLocally(reading, { work_mem: '128MB' });
      const [state] = await reading<State[]>`
        select revision, coalesce(rules, '{}') as muted from captures left join muted_rules using (project_key)
        where key = ${capture.key}
      `;
      return state && { state, diagnosis: await diagnose(reading, capture, state.muted) };
    });
    if (found)
      await sql.begin((writing) =>
        setLocally(writing).then(() => keep(writing, capture, found.state, found.diagnosis)),
      );
  } finally {
    await sql.end({ timeout: 1 });
  }
}

export default serveTasks<Tasks, Results>(({ connection, task }) => diagnoseAndKeep(connection, task));
