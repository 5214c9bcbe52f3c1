import { clip } from '../base/clip.ts';
import { percentile, rounded } from '../base/numbers.ts';
import { bodySummaryIn } from '../http/deleted-bodies.ts';
import { bodyText } from '../http/entry.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import { slugTemplater } from './slugs.ts';
import { operationOf, PAYLOAD_START, templateOf } from './template.ts';

const MAX_GROUPS = 50_000;
const MAX_ENTRIES = 100;

/** The fields of an entry that endpoint statistics need. */
export interface EndpointEntry {
  readonly index: number;
  readonly method: string;
  readonly host: string;
  readonly path: string;
  readonly operation: string | undefined;
  readonly failed: boolean;
  readonly duration: number | null;
  readonly size: number | null;
}

export function endpointEntryOf({ entry, traits }: EntryWithTraits): EndpointEntry {
  const { index, method, url, request, duration, size } = entry;
  const payload = bodyText(request.body).slice(0, PAYLOAD_START);
  // Copy the string, because a substring would keep the whole request body in memory.
  const operation =
    operationOf(url, request.mimeType, payload)?.split('').join('') ?? bodySummaryIn(entry.extras)?.operation;
  return { index, method, host: traits.host, path: traits.path, operation, failed: traits.failed, duration, size };
}

export interface EndpointRow {
  /** The endpoint's name, such as `GET api.shop.test/orders/{id}`. In a table of hosts, it is the host. */
  readonly endpoint: string;
  readonly count: number;
  readonly failed: number;
  readonly errorRate: number;
  readonly p50: number | null;
  readonly p95: number | null;
  readonly totalBytes: number | null;
  /** The average size of the responses whose size is known. */
  readonly avgBytes: number | null;
  /** The indexes of the first few entries. */
  readonly entries: number[];
}

interface Group {
  /** The method and the operation are empty in a table of hosts. */
  readonly method: string;
  readonly address: string;
  readonly operation: string | undefined;
  readonly durations: number[];
  readonly entries: number[];
  count: number;
  failed: number;
  bytes: number;
  sized: number;
}

const nameOf = (method: string, address: string, operation: string | undefined): string =>
  [method, address, operation].filter(Boolean).join(' ');

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function rowOf(endpoint: string, groups: Group[]): EndpointRow {
  const durations = Float64Array.from(groups.flatMap((group) => group.durations)).sort();
  const [count, failed] = [sum(groups.map((group) => group.count)), sum(groups.map((group) => group.failed))];
  const [bytes, sized] = [sum(groups.map((group) => group.bytes)), sum(groups.map((group) => group.sized))];
  return {
    endpoint: clip(endpoint, 300),
    count,
    failed,
    errorRate: Number((failed / count).toPrecision(3)),
    p50: rounded(percentile(durations, 0.5)),
    p95: rounded(percentile(durations, 0.95)),
    totalBytes: sized > 0 ? bytes : null,
    avgBytes: sized > 0 ? bytes / sized : null,
    entries: groups
      .flatMap(({ entries }) => entries)
      .sort((a, b) => a - b)
      .slice(0, MAX_ENTRIES),
  };
}

/**
 * Merges groups into table rows. The groups may come from several tables, as long as those counted different entries.
 */
export function endpointRows(groups: readonly Group[]): EndpointRow[] {
  const withSlugs = slugTemplater(groups.map(({ address }) => address));
  const merged = new Map<string, Group[]>();
  for (const group of groups) {
    const endpoint = nameOf(group.method, withSlugs(group.address), group.operation);
    const alike = merged.get(endpoint);
    if (alike) alike.push(group);
    else merged.set(endpoint, [group]);
  }
  return Array.from(merged, ([endpoint, alike]) => rowOf(endpoint, alike));
}

/** Counts entries by endpoint or by host. Entries must be added in index order. */
export class EndpointTable {
  /** The number of entries that were left out because there are too many different addresses. */
  ungrouped = 0;
  /** The groups are plain data, so they can be sent to another thread. */
  readonly groups: Group[] = [];
  readonly #byName = new Map<string, Group>();

  constructor(private readonly by: 'endpoint' | 'host') {}

  add(entry: EndpointEntry): void {
    const { index, host, path, failed, duration, size } = entry;
    const { method = '', operation } = this.by === 'host' ? {} : entry;
    const address = this.by === 'host' ? host || 'no host' : host + templateOf(path);
    const key = nameOf(method, address, operation);
    const group = this.#byName.get(key) ?? {
      method,
      address,
      operation,
      durations: [],
      entries: [],
      count: 0,
      failed: 0,
      bytes: 0,
      sized: 0,
    };
    if (group.count === 0 && this.groups.length >= MAX_GROUPS) {
      this.ungrouped += 1;
      return;
    }
    if (group.count === 0) {
      this.#byName.set(key, group);
      this.groups.push(group);
    }
    group.count += 1;
    group.failed += Number(failed);
    group.bytes += size ?? 0;
    group.sized += Number(size !== null);
    if (duration !== null) group.durations.push(duration);
    if (group.entries.length < MAX_ENTRIES) group.entries.push(index);
  }

  rows(): EndpointRow[] {
    return endpointRows(this.groups);
  }
}
