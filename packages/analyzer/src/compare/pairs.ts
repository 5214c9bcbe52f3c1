// Pairs each request of one run with its counterpart in the other, so that the two waterfalls can be shown side by
// side.
import { byTime } from './change.ts';
import { type HostMap, hostNamer } from './hosts.ts';
import { matchEndpoints, type RunName } from './match.ts';
import type { ComparedEntry, Profile } from './profile.ts';

export interface PairedRequest extends Pick<ComparedEntry, 'index' | 'status' | 'duration'> {
  /** The start time, in milliseconds after the run's first request. */
  readonly start: number | null;
  readonly failed: boolean;
}

export interface Pair extends Partial<Record<RunName, PairedRequest>> {
  readonly endpoint: string;
}

type EntryPair = Partial<Record<RunName, ComparedEntry>> & { endpoint: string };

/** Returns the URL without its host and without long numbers, which are usually cache-busters. */
const pairingKey = ({ url }: ComparedEntry): string => url.replace(/^[^/]*\/\/[^/]*|\d{10,}/g, '');

/** Pairs requests that have the same URL first, and then the remaining ones in time order. */
function pairUp(endpoint: string, base: readonly ComparedEntry[], head: readonly ComparedEntry[]): EntryPair[] {
  const waiting = new Map<string, ComparedEntry[]>();
  for (const entry of base.toReversed()) {
    const alike = waiting.get(pairingKey(entry));
    if (alike) alike.push(entry);
    else waiting.set(pairingKey(entry), [entry]);
  }
  const pairs: EntryPair[] = head.map((entry) => ({
    endpoint,
    head: entry,
    base: waiting.get(pairingKey(entry))?.pop(),
  }));
  const left = [...waiting.values()].flat().sort(byTime).reverse();
  for (const pair of pairs) pair.base ??= left.pop();
  return [...pairs, ...left.map((entry) => ({ endpoint, base: entry }))];
}

/**
 * Returns the pairs in the head run's order. A request that only the base run has is placed after the request that
 * preceded it there.
 */
export function pairRequests(profiles: Record<RunName, Profile>, hostMap?: HostMap): Pair[] {
  const pairs = matchEndpoints(profiles, hostNamer(hostMap)).flatMap(({ endpoint, base, head }) =>
    pairUp(endpoint, base.all, head.all),
  );
  const inOrderOf = (run: RunName): EntryPair[] =>
    pairs
      .flatMap((pair) => (pair[run] ? [[pair, pair[run]] as const] : []))
      .sort(([, a], [, b]) => byTime(a, b))
      .map(([pair]) => pair);
  const order = { base: inOrderOf('base'), head: inOrderOf('head') };
  const followers = new Map<EntryPair | undefined, EntryPair[]>([[undefined, []]]);
  let leader: EntryPair | undefined;
  for (const pair of order.base) {
    if (pair.head) followers.set((leader = pair), []);
    else followers.get(leader)?.push(pair);
  }
  const shown = (run: RunName, entry: ComparedEntry | undefined): PairedRequest | undefined => {
    if (!entry) return undefined;
    const { index, status, duration, startedAt, failure } = entry;
    const origin = order[run][0]?.[run]?.startedAt ?? 0;
    return {
      index,
      status,
      duration,
      start: startedAt === null ? null : startedAt - origin,
      failed: failure !== undefined,
    };
  };
  return [
    ...(followers.get(undefined) ?? []),
    ...order.head.flatMap((pair) => [pair, ...(followers.get(pair) ?? [])]),
  ].map(({ endpoint, base, head }) => ({ endpoint, base: shown('base', base), head: shown('head', head) }));
}
