import { formatDuration } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isApiCall, isCached, isLongLived, isTracking, onlyReads } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { callAdviceSeverity } from '../severity.ts';

/** Requests that repeat more slowly than this many milliseconds are polling. */
const MAX_GAP = 400;

/** The fields that a run keeps of an entry. They are few, because nearly every entry starts a run. */
type Span = Pick<DiagnosisEntry, 'index' | 'start' | 'end'>;

interface Run {
  readonly first: Span;
  readonly answer: string;
  readonly indexes: number[];
  count: number;
  last: Span;
}

export const duplicateRequests: Rule = {
  name: 'duplicate-requests',
  summary: 'The same request was sent several times at once',
  specificity: 'advice',
  overrides: ['n-plus-one', 'connection-queueing', 'slow-server'],
  complaints: 'twice double duplicate',
  watch({ history, report, createMap }) {
    const runs = createMap<Run>(5000);
    const changes = createMap<number>(5000);
    return (entry) => {
      if (
        !entry.succeeded ||
        !isApiCall(entry) ||
        isCached(entry) ||
        isTracking(entry) ||
        isLongLived(entry) ||
        entry.start === 0 ||
        entry.location()
      )
        return;
      const isRead = onlyReads(entry);
      // Skip writes whose bodies were not saved, because they may differ.
      if (!isRead && entry.payload === '') return;
      const key = [
        history.page.number,
        entry.method,
        entry.url,
        entry.sent.get('range'),
        entry.sent.get('authorization'),
        entry.payload.length,
        entry.payload.slice(0, 1000),
      ].join(' ');
      const answer = isRead
        ? `${entry.source.size} ${entry.body.slice(0, 200).replace(/\d{4}-\d\d-\d\dT[\d:.]+/g, '')}`
        : '';
      const before = runs.get(key);
      const overlaps = before !== undefined && entry.start < before.last.end;
      // Reading the same data again after a write is correct, so it is not a duplicate.
      const isRepeat =
        before &&
        (overlaps ||
          (isRead &&
            before.answer === answer &&
            entry.start - before.last.end <= MAX_GAP &&
            (changes.get(entry.host) ?? 0) < before.last.start));
      const span = { index: entry.index, start: entry.start, end: entry.end };
      const run = runs.set(key, isRepeat ? before : { first: span, last: span, answer, indexes: [], count: 0 });
      run.last = span;
      run.count += 1;
      run.indexes.push(entry.index);
      if (!isRead) changes.set(entry.host, entry.start);
      if (run.count < (isRead ? 3 : 2)) return;
      const { first } = run;
      report(entry.endpoint, run.indexes.splice(0), () => ({
        judge: (subjects) =>
          subjects.length < 2
            ? undefined
            : {
                severity: callAdviceSeverity(entry),
                confidence: 'high',
                title: `${entry.endpoint} was sent ${subjects.length} times`,
                explanation: `From request ${first.index}, ${run.count} identical requests started within ${formatDuration(run.last.start - first.start)}${isRead ? ', although one would be enough' : ', so the server may have acted on each'}.`,
                fix: isRead
                  ? 'Share one request among its callers, or cache its response. Look for an effect that runs on every render.'
                  : 'Disable the control while its request is in progress, and send an Idempotency-Key.',
                saving:
                  (subjects.length - 1) *
                  Math.max(Math.min(first.end - first.start, run.last.end - run.last.start), 50),
              },
      }));
    };
  },
};
