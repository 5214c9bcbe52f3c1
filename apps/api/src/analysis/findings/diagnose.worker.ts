// Diagnoses one stored capture in a worker thread, and saves its findings.

import { setImmediate } from 'node:timers/promises';
import {
  BLOCKED_COOKIES,
  Diagnoser,
  type Diagnosis,
  type Entry,
  type Facts,
  handlesIn,
  objectOf,
  parseJson,
  RULES_VERSION,
} from '@harken/analyzer';
import { type Connection, connect } from '../../platform/database/connect.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { serveTasks } from '../../platform/workers/serve.ts';
import { findFacts } from '../../store/handles/facts.ts';
import { rowsInTime } from '../../store/reading/in-time.ts';
import { assembleEntries, type EntryRow, traitsOfRow } from '../../store/reading/load.ts';
import { type CaptureKeys, ownedBy, rowsWith } from '../../store/scope.ts';
import { rowsIn } from '../../store/selecting/sources.ts';

const BATCH = 250;
const MAX_FACTS = 50_000;

export type Tasks = { diagnose: CaptureKeys };
export type Results = { diagnose: void };

function handlesOf(entries: Entry[]): Set<string> {
  const texts = new Set<string>();
  const see = (text: string): unknown => text.includes('REDACTED_') && texts.add(text);
  for (const { url, request, response } of entries) {
    see(url);
    for (const { headers, body } of [request, response]) {
      for (const { value } of headers) see(value);
      if (body.state === 'text') see(body.text);
    }
  }
  return new Set([...texts].flatMap(handlesIn));
}

/**
 * Returns a function that adds the blocked cookies to a batch of entries. They are the only extra field that rules
 * read, and only the browser extension records them.
 */
async function blockedCookieLoader(
  sql: Transaction,
  capture: CaptureKeys,
): Promise<(entries: Entry[]) => Promise<void>> {
  const hasThem = sql`strpos(fields, ${`"${BLOCKED_COOKIES}"`}) > 0`;
  const [any] = await sql`select from ${rowsIn(sql, capture, 'extras')} where ${hasThem} limit 1`;
  return async (entries) => {
    if (!any) return;
    const indexes = entries.map(({ index }) => index);
    const rows = await sql<{ index: number; fields: string }[]>`
      select index, fields from ${rowsWith(sql, capture, 'extras', 'index', indexes)} where ${hasThem}
    `;
    const extras = new Map(rows.map(({ index, fields }) => [index, objectOf(parseJson(fields))]));
    for (const entry of entries) entry.extras = extras.get(entry.index) ?? null;
  };
}

async function diagnose(sql: Transaction, capture: CaptureKeys): Promise<Diagnosis> {
  const facts = new Map<string, Facts>();
  const diagnoser = new Diagnoser((handle) => facts.get(handle));
  const loadBlockedCookies = await blockedCookieLoader(sql, capture);
  const fetchRows = await rowsInTime(sql, capture, BATCH);
  let fetched = await fetchRows();
  const next = async (): Promise<{ rows: EntryRow[]; entries: Entry[] }> => {
    const rows = fetched;
    const [entries, following] = await Promise.all([assembleEntries(sql, capture, rows, 'diagnosis'), fetchRows()]);
    fetched = following;
    await loadBlockedCookies(entries);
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

async function keep(
  sql: Transaction,
  capture: CaptureKeys,
  revision: number,
  { findings, notes }: Diagnosis,
): Promise<void> {
  // Lock the capture, in case another replica has diagnosed it too. Save nothing if it was deleted. Also save nothing
  // if a closed capture has changed, because the findings could quote a secret that has since been redacted.
  const [still] =
    await sql`select from captures where key = ${capture.key} and (state = 'open' or revision = ${revision}) for no key update`;
  if (!still) return;
  await sql`delete from findings where ${ownedBy(sql, capture)}`;
  await sql`delete from diagnoses where ${ownedBy(sql, capture)}`;
  await sql`
    insert into diagnoses (project_key, capture_key, revision, rules_version, notes)
    values (${capture.projectKey}, ${capture.key}, ${revision}, ${RULES_VERSION}, ${notes}::text[])
  `;
  for (const [rank, { rule, quiet = false, entries, ...verdict }] of findings.entries()) {
    await sql`
      insert into findings (project_key, capture_key, rank, rule, quiet, entries, verdict)
      values (${capture.projectKey}, ${capture.key}, ${rank}, ${rule}, ${quiet}, ${entries}::int[], ${JSON.stringify(verdict)})
    `;
  }
}

async function diagnoseAndKeep(connection: Connection, capture: CaptureKeys): Promise<void> {
  // The rules need the entries sorted by time. With less `work_mem`, Postgres would sort them on disk.
  const sql = connect(connection, { max: 1, connection: { jit: 'off', work_mem: '128MB' } });
  try {
    const found = await sql.begin('isolation level repeatable read read only', async (reading) => {
      const [row] = await reading<{ revision: number }[]>`select revision from captures where key = ${capture.key}`;
      return row && { revision: row.revision, diagnosis: await diagnose(reading, capture) };
    });
    if (found) await sql.begin((writing) => keep(writing, capture, found.revision, found.diagnosis));
  } finally {
    await sql.end({ timeout: 1 });
  }
}

export default serveTasks<Tasks, Results>(({ connection, task }) => diagnoseAndKeep(connection, task));
