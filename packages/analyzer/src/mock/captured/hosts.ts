// A mock has one host, but a capture has many. If two hosts received the same request, the mock serves the busier
// host's response. The other host's response is served under `/HOST/PATH`, and to requests that name that host in a
// header.
import type { Entry } from '../../http/entry.ts';
import { literalPattern } from '../literal.ts';
import { type Call, type Feature, headerFeature } from './features.ts';

export interface Recorded extends Call {
  readonly entry: Entry;
  readonly host: string;
}

export interface Split {
  /** The entries grouped by endpoint. Each group is in recorded order. */
  readonly endpoints: Recorded[][];
  readonly hosts: ReadonlySet<string>;
  readonly hostsApart: string[];
  readonly isApart: (host: string, path: string) => boolean;
}

const HOST_HEADERS = '(x-forwarded-)?host';

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(item);
  }
  return [...groups.values()];
}

export const keyOf = ({ place, path, value }: Feature): string => JSON.stringify([place, path, value]);

const endpointOf = ({ method, path, operation }: Call): unknown[] => [method, path.toLowerCase(), operation];
const addressOf = ({ entry, host }: Recorded): string => host + new URL(entry.url).pathname;

export function splitByHost(calls: Recorded[]): Split {
  const busiestFirst = groupBy(calls, ({ host }) => host)
    .toSorted((a, b) => b.length - a.length)
    .map(([call]) => call?.host ?? '');
  const apart = new Set(
    groupBy(calls, (call) => [endpointOf(call), call.features.map(keyOf).sort()]).flatMap((same) => {
      const busiest = busiestFirst.find((each) => same.some(({ host }) => host === each));
      return same.filter(({ host }) => host !== busiest);
    }),
  );
  const addresses = new Set(Array.from(apart, addressOf));
  // A link does not show its method, so all requests to such an address are served under the host's name.
  const underHost = calls
    .filter((call) => addresses.has(addressOf(call)))
    .map((call) => ({ ...call, path: `/${literalPattern(call.host)}${call.path}` }));
  const byHeader = groupBy([...apart], ({ host }) => host).map((own) =>
    own.map((call) => ({ ...call, features: [...call.features, headerFeature(HOST_HEADERS, call.host)] })),
  );
  const together = calls.filter((call) => !apart.has(call));
  return {
    endpoints: [together, underHost, ...byHeader].flatMap((some) => groupBy(some, endpointOf)),
    hosts: new Set(busiestFirst),
    hostsApart: byHeader.map(([call]) => call?.host ?? ''),
    isApart: (host, path) => addresses.has(host + path),
  };
}
