import { ERROR_HINT, ERROR_HINT_PARTS, errorIn } from '@harken/analyzer/compare';
import { matches } from '../../platform/database/pattern-sql.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { extrasIfDeleted, summaryIn } from '../reading/body-summary.ts';
import type { CaptureKeys } from '../scope.ts';
import { entriesIn, payloadStart, rowsIn } from '../selecting/sources.ts';

/** Bodies can be large, so only a few are fetched at once. */
const BATCH = 16;
const ENTRY_BATCH = 1000;

/**
 * Returns the kind of error in a stored response body, if it has one. A list of results counts only if the request was
 * a batch.
 */
export type ErrorLookup = (bodyId: number | null, payload: string) => string | undefined;

export async function findErrorsInBodies(sql: Transaction, capture: CaptureKeys): Promise<ErrorLookup> {
  const entries = entriesIn(sql, capture);
  const parts = ERROR_HINT_PARTS.map((part) => `%${part}%`);
  const hasHint = (text: Fragment): Fragment =>
    sql`(lower(${text} collate "C") like any (${parts}::text[]) and ${matches(sql, text, { source: ERROR_HINT.source })})`;
  // This SQL is a quick first filter, and must keep every body in which `errorIn` could find an error. Equal bodies are
  // stored once, so each is read once.
  const candidates = sql<{ id: number; text: string }[]>`
    select id, text from ${rowsIn(sql, capture, 'bodies')}
    where (id in (select response_body from ${entries} where status between 200 and 299)) is true
      and case left(ltrim(left(text, 200), E' \\t\\r\\n'), 1)
        when '{' then strpos(text, '"errors"') > 0 or ${hasHint(sql`(left(text, 200) || right(text, 200))`)}
        when '[' then (id in (
          select response_body from ${entries} where request_body is not null
        )) is true and ${hasHint(sql`text`)}
        when '<' then strpos(left(text, 2000), 'Fault') > 0
      end
  `.cursor(BATCH);
  const errors = new Map<number | null, { kind: string; isList: boolean }>();
  for await (const bodies of candidates)
    for (const { id, text } of bodies) {
      const isList = /^\s*\[/.test(text);
      const kind = errorIn({ body: text, payload: isList ? '[' : '' })?.kind;
      if (kind) errors.set(id, { kind, isList });
    }
  return (bodyId, payload) => {
    const error = errors.get(bodyId);
    return error && (!error.isList || /^\s*\[/.test(payload)) ? error.kind : undefined;
  };
}

/** Returns the indexes of the requests that succeeded at the HTTP level but report an error in their body. */
export async function findFailuresInBodies(sql: Transaction, capture: CaptureKeys): Promise<Set<number>> {
  const errorInBody = await findErrorsInBodies(sql, capture);
  const batches = sql<{ index: number; bodyId: number | null; payload: string | null; extras: string | null }[]>`
    select index, response_body as "bodyId", ${extrasIfDeleted(sql)} as extras, ${payloadStart(sql)} as payload
    from ${entriesIn(sql, capture)} where status between 200 and 299 and not failed
  `.cursor(ENTRY_BATCH);
  const indexes = new Set<number>();
  for await (const rows of batches)
    for (const { index, bodyId, payload, extras } of rows)
      if (errorInBody(bodyId, payload ?? '') ?? summaryIn(extras)?.error) indexes.add(index);
  return indexes;
}
