// Answers one request to the built-in mock, and records it. The recording's lock makes requests run one at a time
// across all replicas.
import { type JsonObject, readRecorded, storable } from '@harken/analyzer';
import {
  type Answer,
  answerOf,
  CAPTURED_ID,
  compileMatcher,
  type Expectation,
  fitToRequest,
  HandleKeys,
  harEntryOf,
  type Incoming,
  type Matcher,
  MockError,
  nearest,
  noMatch,
  requestOf,
} from '@harken/analyzer/mock';
import { BATCH_VERSION } from '@harken/analyzer/recorder';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { OpenRecording } from '../recorders/keys.ts';
import { RecordingState } from '../recorders/recording-state.ts';
import { storeBatch } from '../recorders/store-batch.ts';
import { activeIn, MAX_CALLS } from './expectations.ts';
import { openJson, redactionOf, type SpaceKeys } from './keys.ts';
import { withinTimeLimit } from './time-limit.ts';

const REMEMBERED = 20_000;
/** The compiled matchers, by the version of their expectation. */
const compiled = new Map<string, Matcher>();

/**
 * Compiles a stored matcher. An earlier version may have stored one that is now refused. That one matches nothing, so
 * that the others keep working.
 */
function compileStored(written: JsonObject): Matcher {
  try {
    return compileMatcher(written);
  } catch (error) {
    if (!(error instanceof MockError)) throw error;
    return { misses: () => [{ field: 'a matcher that is not supported', actual: null, weight: 20 }] };
  }
}

async function activeMatchers(
  sql: Transaction,
  space: SpaceKeys,
): Promise<{ id: string; version: string; matcher: Matcher }[]> {
  const rows = await sql<{ id: string; version: string }[]>`select id, version ${activeIn(sql, space)}`;
  const known = new Map(rows.map(({ version }) => [version, compiled.get(version)]));
  const missing = rows.filter(({ version }) => !known.get(version)).map(({ id }) => id);
  if (compiled.size > REMEMBERED) compiled.clear();
  if (missing.length > 0)
    for (const { id, version, matcher } of await sql<{ id: string; version: string; matcher: Buffer }[]>`
      select id, version, matcher from mock_expectations where project_key = ${space.projectKey} and id = any(${missing}::text[])
    `) {
      const made = compileStored(openJson<JsonObject>(space, id, matcher));
      for (const map of [known, compiled]) map.set(version, made);
    }
  return rows.flatMap((row) => {
    const matcher = known.get(row.version);
    return matcher ? [{ ...row, matcher }] : [];
  });
}

/**
 * Counts one use of an expectation and returns its response. Returns undefined if it has just been removed or used up.
 */
async function use(sql: Transaction, space: SpaceKeys, id: string): Promise<Answer | undefined> {
  const own = sql`project_key = ${space.projectKey} and id = ${id}`;
  const [row] = await sql<{ reply: Buffer }[]>`
    with counted as (update mock_expectations set remaining = remaining - 1 where ${own} and remaining > 0 returning reply)
    select reply from counted union all select reply from mock_expectations where ${own} and remaining is null
  `;
  return row && answerOf(openJson<Expectation>(space, id, row.reply));
}

/** Returns undefined if the recording has closed or the mock was reset. The caller then tries again. */
export async function answer(
  sql: Transaction,
  { space, recording, incoming }: { space: SpaceKeys; recording: OpenRecording; incoming: Incoming },
): Promise<Answer | undefined> {
  const { projectKey, key } = recording;
  const live = await RecordingState.take(sql, recording);
  const [state] = await sql<{ sequence: number }[]>`
    select coalesce((select sequence from recorders where capture_key = ${key}), 0) as sequence from mock_spaces where capture_key = ${key}
  `;
  if (!live || !state || !Buffer.from(space.ownKey).equals(recording.ownKey)) return undefined;

  const entry = await readRecorded(harEntryOf(incoming), recording.options.maxBodyBytes);
  live.redactor.learn(entry);
  const request = requestOf(live.redactor.redact(entry).entry);
  const keys = new HandleKeys(redactionOf(space));
  const redactsTo = keys.redactsTo.bind(keys);
  const active = await activeMatchers(sql, space);
  let outcome: { id?: string; field?: string; answer: Answer } | undefined;
  for (let rest = active; !outcome; ) {
    const match = withinTimeLimit(() =>
      rest.find(({ matcher }) => matcher.misses(request, redactsTo, true).length === 0),
    );
    if (match) {
      const found = await use(sql, space, match.id);
      outcome = found && {
        id: match.id,
        answer: CAPTURED_ID.test(match.id) ? fitToRequest(found, incoming) : found,
      };
      rest = rest.filter((each) => each !== match);
    } else {
      const near = withinTimeLimit(() =>
        nearest(active.map(({ id, matcher }) => ({ id, misses: matcher.misses(request, redactsTo) }))),
      );
      outcome = {
        id: near?.id,
        field: near?.misses[0] && storable(near.misses[0].field),
        answer: noMatch(near?.misses[0]),
      };
    }
  }

  const events = [{ type: 'finish', id: 0, entry: harEntryOf(incoming, outcome.answer) } as const];
  await storeBatch(
    sql,
    live,
    { version: BATCH_VERSION, recorder: 'mock', sequence: state.sequence + 1, events, final: true },
    incoming.body.length + outcome.answer.body.length + 500,
  );
  await live.save(sql);
  const { index } = onlyRow(
    await sql<{ index: number }[]>`
      insert into mock_calls (project_key, capture_key, index, expectation, field)
      select ${projectKey}, key, entry_count - 1, ${outcome.id ?? null}, ${outcome.field ?? null} from captures where key = ${key} returning index
    `,
  );
  if (index % 100 === 0)
    await sql`
      delete from mock_calls where project_key = ${projectKey}
        and position <= (select position from mock_calls where project_key = ${projectKey} order by position desc offset ${MAX_CALLS} limit 1)
    `;
  return outcome.answer;
}
