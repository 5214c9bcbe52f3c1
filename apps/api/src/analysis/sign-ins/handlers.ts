import { FOLLOW_MS, type SignInEntry, STEP_IN_PAYLOAD, STEP_IN_URL, signInEntryOf, signInsOf } from '@harken/analyzer';
import { listSignIns } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type FeatureFactory, handle } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { assembleEntries, type EntryRow } from '../../store/reading/load.ts';
import { entriesIn, payloadStart } from '../../store/selecting/sources.ts';

const MAX_READ = 1000;
const BATCH = 100;

/**
 * Finds the requests that could be steps of a sign-in, and the navigations and redirects that happened close to them.
 */
function findCandidates(sql: Transaction, capture: StoredCapture): Promise<EntryRow[]> {
  return sql<EntryRow[]>`
    with marked as materialized (
      select index, started_at from ${entriesIn(sql, capture)} where method <> 'OPTIONS' and (
        url collate "C" ~ ${STEP_IN_URL.source} or method = 'POST' and ${payloadStart(sql)} collate "C" ~ ${STEP_IN_PAYLOAD.source}
      ) order by started_at nulls last, index limit ${MAX_READ}
    )
    select * from ${entriesIn(sql, capture)} where exists (select from marked) and (
      (index in (select index from marked)) is true
      or (resource_type = 'document' or status in (301, 302, 303, 307, 308) and resource_type in ('other', 'fetch', 'xhr'))
        and (floor(started_at / ${FOLLOW_MS}) in (
          select floor(started_at / ${FOLLOW_MS}) + shift from marked, generate_series(-1, 1) shift
        )) is true
    ) order by started_at nulls last, index limit ${MAX_READ + 1}
  `;
}

const list = handle(listSignIns, (input, context) =>
  scanTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    const rows = await findCandidates(sql, capture);
    const passages: SignInEntry[] = [];
    for (let start = 0; start < rows.length; start += BATCH) {
      const payloadsOnly = rows.slice(start, start + BATCH).map((row) => ({ ...row, response_body: null }));
      passages.push(...(await assembleEntries(sql, capture, payloadsOnly, 'diagnosis')).map(signInEntryOf));
    }
    return {
      capture: capture.id,
      items: signInsOf(passages).map((hops) => ({ hops })),
      notes: notesOf(rows.length > MAX_READ && `Sign-ins after request ${rows.at(-1)?.index} were not searched for.`),
    };
  }),
);

export const signIns: FeatureFactory = () => ({ handlers: [list] });
