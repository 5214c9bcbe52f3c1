// A mock has one host, but a capture has many. If two hosts received the same request, the mock serves the busier
// host's response. The other host's response is served under `/HOST/PATH`, and to requests that name that host in a
// header.
import type { Entry } from '../../http/entry.ts';
import { literalPattern } from '../literal.ts';
import { type EntryFeatures, type Feature, headerFeature } from './features.ts';

export interface MockedEntry extends EntryFeatures {
  readonly entry: Entry;
  readonly host: string;
}

export interface Split {
  /** The entries grouped by endpoint. Each group is in recorded order. */
  readonly endpoints: MockedEntry[][];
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

const endpointOf = ({ method, path, operation }: EntryFeatures): unknown[] => [method, path.toLowerCase(), operation];
const addressOf = ({ entry, host }: MockedEntry): string => host + new URL(entry.url).pathname;

export function splitByHost(mocked: MockedEntry[]): Split {
  const busiestFirst = groupBy(mocked, ({ host }) => host)
    .toSorted((a, b) => b.length - a.length)
    .map(([item]) => item?.host ?? '');
  const apart = new Set(
    groupBy(mocked, (item) => [endpointOf(item), item.features.map(keyOf).sort()]).flatMap((same) => {
      const busiest = busiestFirst.find((each) => same.some(({ host }) => host === each));
      return same.filter(({ host }) => host !== busiest);
    }),
  );
  const addresses = new Set(Array.from(apart, addressOf));
  // A link does not show its method, so all requests to such an address are served under the host's name.
  const underHost = mocked
    .filter((item) => addresses.has(addressOf(item)))
    .map((item) => ({ ...item, path: `/${literalPattern(item.host)}${item.path}` }));
  const byHeader = groupBy([...apart], ({ host }) => host).map((own) =>
    own.map((item) => ({ ...item, features: [...item.features, headerFeature(HOST_HEADERS, item.host)] })),
  );
  const together = mocked.filter((item) => !apart.has(item));
  return {
    endpoints: [together, underHost, ...byHeader].flatMap((some) => groupBy(some, endpointOf)),
    hosts: new Set(busiestFirst),
    hostsApart: byHeader.map(([item]) => item?.host ?? ''),
    isApart: (host, path) => addresses.has(host + path),
  };
}
