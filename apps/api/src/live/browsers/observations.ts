// Stores the console entries and picked elements of a connected tab.
import { clip, type Json, type JsonObject, objectOf, type PageRedactor, parseJson } from '@harken/analyzer';
import type { BrowserReport } from '@harken/contract';
import type { Transaction } from '../../platform/database/transaction.ts';

export const KEPT = { console: 1000, selections: 50 };
/**
 * The longest texts that are stored, in characters after redaction. They are chosen so that a whole entry fits in an
 * answer.
 */
const LENGTHS = { text: 8000, field: 400, fields: 40 };

function bounded(value: Json | undefined): Json | undefined {
  if (typeof value === 'string') return clip(value, LENGTHS.field);
  if (Array.isArray(value)) return value.slice(0, LENGTHS.fields).map((item) => bounded(item) ?? null);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, LENGTHS.fields)
      .map(([name, field]) => [clip(name, 100), bounded(field)]),
  );
}

/** Stores a tab's new observations. Those numbered up to `last` are already stored. */
export async function storeObservations(
  sql: Transaction,
  browserId: string,
  { id, console: logs, selections }: BrowserReport['targets'][number],
  last: number,
  redactor: PageRedactor,
): Promise<void> {
  const fresh = [
    ...logs.map(({ level, source, location, stack, ...seen }) => ({
      ...seen,
      kind: level,
      detail: { source, location, stack },
    })),
    ...selections.map(({ element, ...seen }) => ({ ...seen, kind: 'selection', detail: element })),
  ]
    .filter(({ number }) => number > last)
    .sort((a, b) => a.number - b.number);
  if (fresh.length === 0) return;
  const rows = fresh.map(({ kind, time, ...seen }) => {
    const text = clip(redactor.text(seen.text), LENGTHS.text);
    const detail = JSON.stringify(bounded(redactor.fields(seen.detail satisfies JsonObject)));
    const facts = JSON.stringify(redactor.factsIn(`${text} ${detail}`));
    return { browser_id: browserId, target_id: id, kind, text, detail, facts, seen_at: new Date(time) };
  });
  await sql`insert into observations ${sql(rows)}`;
  await sql`update targets set last_number = ${fresh.at(-1)?.number ?? last} where (browser_id, id) = (${browserId}, ${id})`;
  await sql`
    delete from observations where id in (
      select id from (
        select id, kind, row_number() over (partition by kind = 'selection' order by id desc) as age
        from observations where (browser_id, target_id) = (${browserId}, ${id})
      ) aged where age > case kind when 'selection' then ${KEPT.selections}::int else ${KEPT.console}::int end
    )
  `;
}

/**
 * Removes newly learned secrets from stored observations. A page may log a value before any request shows that the
 * value is a token.
 */
export async function sweepObservations(sql: Transaction, browserId: string, redactor: PageRedactor): Promise<void> {
  const changed: { id: number; text: string; detail: string; facts: string }[] = [];
  const stored = sql<typeof changed>`select id, text, detail, facts from observations where browser_id = ${browserId}`;
  // Read a few rows at a time, so that other calls can be answered in between.
  for await (const rows of stored.cursor(100))
    for (const row of rows) {
      const [text, detail] = [redactor.sweep(row.text), redactor.sweep(row.detail)];
      if (text === row.text && detail === row.detail) continue;
      const facts = JSON.stringify({ ...objectOf(parseJson(row.facts)), ...redactor.factsIn(`${text} ${detail}`) });
      changed.push({ id: row.id, text, detail, facts });
    }
  for (const { id, ...columns } of changed) await sql`update observations set ${sql(columns)} where id = ${id}`;
}
