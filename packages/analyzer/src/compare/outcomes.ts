// Finds changes in whether an endpoint is called, how often, and with which outcomes.

import { counted } from '../base/plural.ts';
import { byTime, type Difference, isSuccess } from './change.ts';
import { hasErrorInBody, hasLostBodies } from './lost-bodies.ts';
import type { EndpointMatch, RunName } from './match.ts';
import type { ComparedEntry } from './profile.ts';

const OUTCOMES_NAMED = 4;
/** A failure rate must rise by both this share and this many standard errors. */
const RATE_RISE = { share: 0.1, errors: 2.5 };
/** The statuses of temporary failures: no response, and those that ask the client to retry. */
const TEMPORARY_STATUSES = [0, 408, 429, 502, 503, 504];
const RETRY_MS = 30_000;
/** Failures are no longer treated as temporary once they exceed both this count and this share of the requests. */
const RETRIES = { calls: 2, share: 0.1 };
const COUNT_CHANGE = { calls: 3, ratio: 2 };

/** A 304 counts as the cached 200 that it confirms. */
const outcomeOf = ({ failure, status }: ComparedEntry): string => failure ?? String(status === 304 ? 200 : status);
const outcomesOf = (entries: readonly ComparedEntry[]): Set<string> => new Set(entries.map(outcomeOf));
const failuresOf = (entries: readonly ComparedEntry[]): ComparedEntry[] => entries.filter(({ failure }) => failure);

const callsIn = (entries: readonly ComparedEntry[]): number => entries.reduce((sum, { calls }) => sum + calls, 0);

/** Lists the outcomes with their counts, such as `200 ×3, 500`. */
function describeOutcomes(entries: readonly ComparedEntry[]): string {
  const counts = new Map<string, number>();
  for (const each of entries) counts.set(outcomeOf(each), (counts.get(outcomeOf(each)) ?? 0) + each.calls);
  const named = [...counts]
    .slice(0, OUTCOMES_NAMED)
    .map(([outcome, times]) => (times > 1 ? `${outcome} ×${times}` : outcome));
  return named.join(', ') + (counts.size > OUTCOMES_NAMED ? ' and others' : '');
}

function failsMoreOften(base: readonly ComparedEntry[], head: readonly ComparedEntry[]): boolean {
  const [before, after] = [callsIn(failuresOf(base)), callsIn(failuresOf(head))];
  const [ofBase, ofHead] = [callsIn(base), callsIn(head)];
  if (before === ofBase) return false;
  if (after === ofHead) return true;
  const pooled = (before + after) / (ofBase + ofHead);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / ofBase + 1 / ofHead));
  return after / ofHead - before / ofBase >= Math.max(RATE_RISE.share, RATE_RISE.errors * error);
}

/** Returns the temporary failures that were soon followed by a success at the same URL. */
function retried(entries: readonly ComparedEntry[]): Set<ComparedEntry> {
  const [found, nextSuccess] = [new Set<ComparedEntry>(), new Map<string, number>()];
  for (const each of entries.toReversed()) {
    const at = each.startedAt ?? 0;
    if (!each.failure) nextSuccess.set(each.url, at);
    else if (
      TEMPORARY_STATUSES.includes(each.status) &&
      (nextSuccess.get(each.url) ?? Infinity) - at - (each.duration ?? 0) <= RETRY_MS
    )
      found.add(each);
  }
  return found;
}

export function statusChanges(match: EndpointMatch): Difference[] {
  const { isIncidental } = match;
  // Ignore errors inside bodies if the other run's bodies were deleted, because those may have had the same errors.
  const outcomesIn = (run: RunName, other: RunName): ComparedEntry[] =>
    hasLostBodies(match, other)
      ? match[run].finished.map((each) => (hasErrorInBody(each) ? { ...each, failure: undefined } : each))
      : match[run].finished;
  const [base, head] = [outcomesIn('base', 'head'), outcomesIn('head', 'base')];
  if (head.length === 0) return [];
  const [before, after] = [outcomesOf(base), outcomesOf(head)];
  const fresh = head.filter((entry) => !before.has(outcomeOf(entry)));
  const worked = base.filter(({ failure }) => !failure);
  const change = (regression: boolean, lead: string, shown: ComparedEntry[], earlier = worked): Difference[] => [
    {
      kind: 'status',
      regression: regression && !isIncidental,
      subject: [...outcomesOf(shown)].sort().join(', '),
      level: callsIn(failuresOf(head)) / callsIn(head),
      detail: `${lead}: ${base.length > 0 ? `${describeOutcomes(base)} before, ` : ''}${describeOutcomes(head)} now.`,
      base: earlier.length > 0 ? earlier : base,
      head: shown,
    },
  ];

  const broken = failuresOf(fresh);
  // A token expires in some runs and not in others. A 401 is no regression if the client's last request then succeeded.
  const last = head.reduce((a, b) => (byTime(a.until ?? a, b.until ?? b) > 0 ? a : b));
  const retriedFailures =
    broken.length > 0 && callsIn(broken) <= Math.max(RETRIES.calls, callsIn(head) * RETRIES.share)
      ? retried(head)
      : undefined;
  const isRepaired = broken.every((each) => (each.status === 401 ? !last.failure : retriedFailures?.has(each)));
  if (broken.length > 0 && !isRepaired) {
    if (base.length === 0) return change(true, 'Is new, and fails', broken);
    if (worked.length > 0) return change(true, 'Newly fails', broken);
    return change(
      broken.some(({ status }) => status >= 500) && base.every(({ status }) => status < 500),
      'Fails differently',
      broken,
    );
  }
  if (base.length === 0) return [];
  if (failsMoreOften(base, head))
    return change(
      true,
      head.every(({ failure }) => failure) ? 'Now always fails' : 'Fails more often',
      failuresOf(head),
    );
  if (broken.length > 0) return change(false, 'Failed, and then succeeded', broken);
  const fixed = failuresOf(base).filter((entry) => !after.has(outcomeOf(entry)));
  if (fixed.length > 0 && head.some(isSuccess))
    return change(false, 'No longer fails in that way', head.filter(isSuccess), fixed);
  return fresh.length > 0 ? change(false, 'Responds differently', fresh) : [];
}

export function presenceChanges({ base, head, isOptional, isIncidental }: EndpointMatch): Difference[] {
  if (isOptional) return [];
  const [before, after] = [callsIn(base.finished), callsIn(head.finished)];
  const shown = { regression: false, base: base.finished, head: head.finished };
  if (base.all.length === 0)
    return after > 0
      ? [
          {
            ...shown,
            kind: 'added',
            level: after,
            detail: `Only the head calls it: ${describeOutcomes(head.finished)}.`,
          },
        ]
      : [];
  if (head.all.length === 0)
    return before > 0
      ? [{ ...shown, kind: 'removed', detail: `Only the base calls it: ${describeOutcomes(base.finished)}.` }]
      : [];
  const [fewer, more] = [Math.min(before, after), Math.max(before, after)];
  if (isIncidental || more - fewer < COUNT_CHANGE.calls || more < COUNT_CHANGE.ratio * fewer) return [];
  return [{ ...shown, kind: 'count', level: after, detail: `${counted(before, 'call')} before, ${after} now.` }];
}
