import { formatDuration } from '../../base/format.ts';
import { median } from '../../base/numbers.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isPreflight } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOutcome } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const TRIES = 5;
/** A longer pause between attempts is polling, or a person trying again. */
const MAX_PAUSE = 1200;
/** Attempts that are this close together can only come from a retry loop. */
const AT_ONCE = 100;
/** With longer pauses, this many attempts are needed to distinguish a timer from a busy page. */
const TIMED_TRIES = 8;
/** Matches the values that a client generates for each attempt: a counter, the time, a random number or a UUID. */
const PER_TRY =
  /(?<=(?:[?&](?:_|t|ts)|attempt|retry|retries|try)"?[=:] ?)\d+|\b1\d{9,12}\b|\b0\.\d{6,}|\d{4}-\d\d-\d\dT[\d:.]+|(?<=(?:request|trace|correlation|nonce|idempotency)\w{0,4}"?[=:] ?"?)[\w-]+/gi;

interface Run {
  readonly first: DiagnosisEntry;
  readonly indexes: number[];
  readonly pauses: number[];
  end: number;
}

/** Returns whether the pauses grow, which is a backoff even if the first pause is short. */
function isBackingOff(pauses: number[]): boolean {
  const half = pauses.length >> 1;
  return median(pauses.slice(-half)) > Math.max(150, 2.5 * median(pauses.slice(0, half)));
}

/**
 * Returns whether the pauses are short or regular enough for a retry loop. Requests that a page repeats for other
 * reasons come at irregular times.
 */
function isLoop(pauses: number[]): boolean {
  const usual = median(pauses);
  if (usual <= AT_ONCE) return true;
  const isEven = pauses.filter((pause) => Math.abs(pause - usual) <= usual / 5).length >= 0.75 * pauses.length;
  return isEven && (usual <= 3 * AT_ONCE || pauses.length + 1 >= TIMED_TRIES);
}

export const retryStorm: Rule = {
  name: 'retry-storm',
  summary: 'A failing request was sent again and again with no backoff',
  specificity: 'kind',
  skipsSuccesses: true,
  overrides: ['network-failure'],
  watch({ history, report, createMap }) {
    const runs = createMap<Run>(60_000);
    return (entry) => {
      if (!entry.traits.failed || isPreflight(entry) || entry.traits.websocket || entry.start === 0) return;
      const payload = entry.payload.includes('"jsonrpc"')
        ? entry.payload.replace(/"id"\s*:\s*[^,}]+/, '')
        : entry.payload;
      const question = `${entry.url.slice(0, 500)} ${payload.slice(0, 200)}`.replace(PER_TRY, '');
      const key = `${history.page.number} ${entry.endpoint} ${entry.traits.path.slice(0, 300)} ${question}`;
      const before = runs.get(key);
      const run =
        before && entry.start - before.end <= MAX_PAUSE
          ? before
          : { first: entry, indexes: [], pauses: [], end: entry.start };
      if (run === before && run.pauses.length < 100) run.pauses.push(entry.start - run.end);
      if (run.indexes.length < TRIES) run.indexes.push(entry.index);
      run.end = entry.end;
      runs.set(key, run);
      if (run.pauses.length < TRIES - 1) return;
      const { first, pauses } = run;
      report(entry.endpoint, pauses.length === TRIES - 1 ? run.indexes : [entry.index], () => ({
        // A negative pause means that the requests overlapped, so they were sent together and are not retries.
        judge: (subjects) =>
          subjects.length < TRIES || median(pauses) < -5 || isBackingOff(pauses) || !isLoop(pauses)
            ? undefined
            : {
                severity: severityOf(first),
                confidence: 'high',
                title: `${first.endpoint} was tried ${subjects.length} times with no backoff`,
                explanation: `Request ${first.index} ${describeOutcome(first)}, and the client sent it again about ${formatDuration(Math.max(0, median(pauses)))} after each failure. This makes it harder for an overloaded server to recover.`,
                fix: `Find why it fails. ${first.status >= 400 && first.status < 500 ? 'Do not retry a 4xx.' : 'Retry a few times at most, with doubling pauses and jitter.'}`,
              },
      }));
    };
  },
};
