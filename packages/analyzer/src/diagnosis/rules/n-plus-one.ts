import { formatDuration, inlineCode } from '../../base/format.ts';
import { median } from '../../base/numbers.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isApiCall, isCached, isTracking } from '../../models/entry-kinds.ts';
import type { Verdict } from '../finding.ts';
import type { Rule } from '../rule.ts';
import { callAdviceSeverity } from '../severity.ts';
import { QUEUED_MS } from '../waits.ts';

const WITH_LIST = 5;
const WITHOUT_LIST = 10;
const MAX_GAP = 1000;
const LISTS_KEPT = 20;

interface Burst {
  readonly first: DiagnosisEntry;
  readonly items: Set<string>;
  readonly indexes: number[];
  /** The index of the entry that listed the items. */
  list?: number;
  /** The durations of the burst's first requests. */
  readonly durations: number[];
  queued: number;
  end: number;
}

type PatternAndItem = readonly [pattern: string, item: string];

/**
 * Returns the ways to split a request into a pattern and an item. The item can be an id or word in the path, a query
 * value, or a GraphQL variable.
 */
function patternsOf(entry: DiagnosisEntry): PatternAndItem[] {
  const { endpoint, payload } = entry;
  if (entry.method !== 'GET') {
    const item = /"query"\s*:\s*"\s*mutation/.test(payload)
      ? undefined
      : /"(?:variables|params)"\s*:\s*[{[]\s*(?:"\w+"\s*:\s*)?"?([\w-]+)/.exec(payload)?.[1];
    return item ? [[endpoint, item]] : [];
  }
  const path = entry.traits.path;
  const position = endpoint.lastIndexOf('/{id}');
  // Count segments from the end, because the endpoint and the path have the same number of them after the id.
  const depth = position < 0 ? 0 : endpoint.slice(position).split('/').length - 1;
  const byId: PatternAndItem[] =
    depth > 0
      ? [
          [
            endpoint,
            path
              .split('/')
              .at(-depth)
              ?.replace(/\.\w+$/, '') ?? '',
          ],
        ]
      : [];
  const [, key, id] = /[?&](\w*(?:id|sku|slug|key))=([^&#]+)/i.exec(entry.url) ?? [];
  if (id) return [...byId, [`${endpoint}?${key}={id}`, id]];
  if (depth > 0) return byId;
  const [, name, value] = /\?(?!page|offset|cursor|limit)(\w+)=([^&#]+)/i.exec(entry.url) ?? [];
  const [segments, written] = [endpoint.split('/'), path.split('/')];
  const byWord = [segments.length - 1, segments.length - 2]
    .filter((at) => at > 1 && written[at])
    .map((at): PatternAndItem => [segments.with(at, '{name}').join('/'), written[at] ?? '']);
  return value ? [[`${endpoint}?${name}={name}`, value], ...byWord] : byWord;
}

const mentions = (json: string, item: string): boolean =>
  ['"', ',', '}', ']', '\n'].some((end) => json.includes(item + end));

export const nPlusOne: Rule = {
  name: 'n-plus-one',
  summary: 'Each item of a list was fetched with a request of its own',
  specificity: 'advice',
  overrides: ['connection-queueing', 'slow-server', 'sequential-chain'],
  watch({ report, createMap }) {
    const bursts = createMap<Burst>(5000);
    const lists: { index: number; text: string }[] = [];

    function judge(pattern: string, burst: Burst, subjects: readonly number[]): Verdict | undefined {
      const { list, first } = burst;
      // If no list explains these requests and many were queued, leave them to the connection-queueing rule.
      if (subjects.length < WITH_LIST || (list === undefined && burst.queued >= subjects.length / 3)) return undefined;
      return {
        severity: callAdviceSeverity(first),
        confidence: list === undefined ? 'medium' : 'high',
        title: `${pattern} was called ${subjects.length} times, once for each item`,
        explanation: `${list === undefined ? 'The client' : `Request ${list} listed the items, and the client then`} fetched each with its own ${inlineCode(pattern)}. From request ${first.index} on, that took ${formatDuration(burst.end - first.start)}.`,
        fix: 'Put those fields in the list, or fetch all the items in one request.',
        // Use the median duration, because a single slow request is reported separately.
        saving: Math.max(
          Math.min(burst.end - first.end, median(burst.durations) * subjects.length),
          30 * subjects.length,
        ),
      };
    }

    /** Adds the entry to its burst. Returns whether the burst has enough items to be reported. */
    function see(entry: DiagnosisEntry, [pattern, item]: PatternAndItem): boolean {
      const before = bursts.get(pattern);
      const burst: Burst =
        before && entry.start - before.end <= MAX_GAP
          ? before
          : { first: entry, items: new Set<string>(), indexes: [], durations: [], queued: 0, end: 0 };
      burst.end = Math.max(burst.end, entry.end);
      if ((entry.source.timings.blocked ?? 0) >= QUEUED_MS) burst.queued += 1;
      bursts.set(pattern, burst);
      if (burst.items.size < 2 * WITHOUT_LIST && !burst.items.has(item)) {
        burst.items.add(item);
        burst.indexes.push(entry.index);
        burst.durations.push(entry.end - entry.start);
        // Searching the lists is slow, so do it only once, when there are enough items.
        if (burst.items.size === WITH_LIST)
          burst.list = lists.findLast(({ text }) => [...burst.items].every((each) => mentions(text, each)))?.index;
      }
      if (burst.list === undefined && (burst.items.size < WITHOUT_LIST || pattern.includes('{name}'))) return false;
      report(pattern, [...burst.indexes.splice(0), entry.index], () => ({
        evidence: [burst.list],
        judge: (subjects) => judge(pattern, burst, subjects),
      }));
      return true;
    }

    return (entry) => {
      if (!entry.succeeded || !isApiCall(entry) || isCached(entry) || isTracking(entry) || entry.start === 0) return;
      if (patternsOf(entry).some((reading) => see(entry, reading))) return;
      if (entry.body.includes('[')) lists.push({ index: entry.index, text: entry.body });
      if (lists.length > LISTS_KEPT) lists.shift();
    };
  },
};
