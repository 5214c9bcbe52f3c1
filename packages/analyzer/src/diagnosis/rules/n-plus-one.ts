import { code, time } from '../../base/format.ts';
import { median } from '../../base/numbers.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isApiCall, isCached, isTracking } from '../../models/entry-kinds.ts';
import type { Verdict } from '../finding.ts';
import type { Rule } from '../rule.ts';
import { QUEUED_MS } from '../waits.ts';

const WITH_LIST = 5;
const WITHOUT_LIST = 10;
const MAX_GAP = 1000;
const LISTS_KEPT = 20;

interface Burst {
  readonly first: Call;
  readonly items: Set<string>;
  readonly indexes: number[];
  /** The index of the entry that listed the items. */
  list?: number;
  /** The durations of the burst's first requests. */
  readonly durations: number[];
  queued: number;
  end: number;
}

type Reading = readonly [pattern: string, item: string];

/**
 * Returns the ways to split a request into a pattern and an item. The item can be an id or word in the path, a query
 * value, or a GraphQL variable.
 */
function readingsOf(call: Call): Reading[] {
  const { endpoint, payload } = call;
  if (call.method !== 'GET') {
    const item = /"query"\s*:\s*"\s*mutation/.test(payload)
      ? undefined
      : /"(?:variables|params)"\s*:\s*[{[]\s*(?:"\w+"\s*:\s*)?"?([\w-]+)/.exec(payload)?.[1];
    return item ? [[endpoint, item]] : [];
  }
  const path = call.traits.path;
  const position = endpoint.lastIndexOf('/{id}');
  // Count segments from the end, because the endpoint and the path have the same number of them after the id.
  const depth = position < 0 ? 0 : endpoint.slice(position).split('/').length - 1;
  const byId: Reading[] =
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
  const [, key, id] = /[?&](\w*(?:id|sku|slug|key))=([^&#]+)/i.exec(call.url) ?? [];
  if (id) return [...byId, [`${endpoint}?${key}={id}`, id]];
  if (depth > 0) return byId;
  const [, name, value] = /\?(?!page|offset|cursor|limit)(\w+)=([^&#]+)/i.exec(call.url) ?? [];
  const [segments, written] = [endpoint.split('/'), path.split('/')];
  const byWord = [segments.length - 1, segments.length - 2]
    .filter((at) => at > 1 && written[at])
    .map((at): Reading => [segments.with(at, '{name}').join('/'), written[at] ?? '']);
  return value ? [[`${endpoint}?${name}={name}`, value], ...byWord] : byWord;
}

const names = (json: string, item: string): boolean =>
  ['"', ',', '}', ']', '\n'].some((end) => json.includes(item + end));

export const nPlusOne: Rule = {
  name: 'n-plus-one',
  summary: 'Each item of a list was fetched with a request of its own',
  tier: 5,
  watch({ report, remember }) {
    const bursts = remember<Burst>(5000);
    const lists: { index: number; text: string }[] = [];

    function judge(pattern: string, burst: Burst, subjects: readonly number[]): Verdict | undefined {
      const { list, first } = burst;
      // If no list explains these requests and many were queued, leave them to the connection-queueing rule.
      if (subjects.length < WITH_LIST || (list === undefined && burst.queued >= subjects.length / 3)) return undefined;
      return {
        severity: 'warning',
        confidence: list === undefined ? 'medium' : 'high',
        title: `${pattern} was called ${subjects.length} times, once for each item`,
        explanation: `${list === undefined ? 'The client' : `Request ${list} listed the items, and the client then`} fetched each with its own ${code(pattern)}. From request ${first.index} on, that took ${time(burst.end - first.start)}.`,
        fix: 'Put those fields in the list, or fetch all the items in one request.',
        // Use the median duration, because a single slow request is reported separately.
        saving: Math.max(
          Math.min(burst.end - first.end, median(burst.durations) * subjects.length),
          30 * subjects.length,
        ),
      };
    }

    /** Adds the entry to its burst. Returns whether the burst has enough items to be reported. */
    function see(call: Call, [pattern, item]: Reading): boolean {
      const before = bursts.get(pattern);
      const burst: Burst =
        before && call.start - before.end <= MAX_GAP
          ? before
          : { first: call, items: new Set<string>(), indexes: [], durations: [], queued: 0, end: 0 };
      burst.end = Math.max(burst.end, call.end);
      if ((call.entry.timings.blocked ?? 0) >= QUEUED_MS) burst.queued += 1;
      bursts.set(pattern, burst);
      if (burst.items.size < 2 * WITHOUT_LIST && !burst.items.has(item)) {
        burst.items.add(item);
        burst.indexes.push(call.index);
        burst.durations.push(call.end - call.start);
        // Searching the lists is slow, so do it only once, when there are enough items.
        if (burst.items.size === WITH_LIST)
          burst.list = lists.findLast(({ text }) => [...burst.items].every((each) => names(text, each)))?.index;
      }
      if (burst.list === undefined && (burst.items.size < WITHOUT_LIST || pattern.includes('{name}'))) return false;
      report(pattern, [...burst.indexes.splice(0), call.index], () => ({
        evidence: [burst.list],
        judge: (subjects) => judge(pattern, burst, subjects),
      }));
      return true;
    }

    return (call) => {
      if (!call.succeeded || !isApiCall(call) || isCached(call) || isTracking(call) || call.start === 0) return;
      if (readingsOf(call).some((reading) => see(call, reading))) return;
      if (call.body.includes('[')) lists.push({ index: call.index, text: call.body });
      if (lists.length > LISTS_KEPT) lists.shift();
    };
  },
};
