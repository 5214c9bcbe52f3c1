// Compares two runs endpoint by endpoint. The earlier run is called the base, and the later one the head.

import { counted } from '../base/plural.ts';
import type { Finding } from '../diagnosis/finding.ts';
import { RULES } from '../diagnosis/registry.ts';
import { amountChanges } from './amounts.ts';
import { byTime, CHANGE_KINDS, type Change, type Difference, THRESHOLDS, type Thresholds } from './change.ts';
import { headerChanges } from './headers.ts';
import { type HostMap, hostNamer } from './hosts.ts';
import { type IgnoreRules, ignorer } from './ignore.ts';
import { isUncompared } from './lost-bodies.ts';
import { type EndpointMatch, matchEndpoints, RUNS, type RunName } from './match.ts';
import { presenceChanges, statusChanges } from './outcomes.ts';
import { FIRST_SAMPLES, type Profile } from './profile.ts';
import { shapeChanges } from './shapes.ts';

const EXAMPLES = 3;
/** If a header changed in the same way at more than this many endpoints of a host, it is reported as one change. */
const ALIKE = 3;
/** These rules read bodies, so a run whose bodies were deleted never has their findings. */
const RULES_ON_BODIES = new Set(RULES.filter(({ needsBodies }) => needsBodies).map(({ name }) => name));

export interface CompareOptions {
  readonly hostMap?: HostMap;
  readonly ignore?: IgnoreRules;
  readonly thresholds?: Partial<Thresholds>;
}

export interface Divergence extends Pick<Change, 'kind' | 'endpoint' | 'detail'> {
  readonly baseIndex?: number;
  readonly headIndex?: number;
}

export interface FindingChange extends Pick<Finding, 'rule' | 'severity' | 'title' | 'entries'> {
  /** The endpoint of the finding's first entry. */
  readonly endpoint: string;
  /** The total number of entries. `entries` lists only the first few. */
  readonly entryCount: number;
}

export interface Comparison {
  /** The changes, with regressions first. */
  readonly changes: Change[];
  readonly matchedEndpoints: number;
  readonly divergence?: Divergence;
  readonly findings?: { readonly new: FindingChange[]; readonly gone: FindingChange[] };
  /** For each run, the endpoints whose responses could not be compared because that run's bodies were deleted. */
  readonly uncompared: Record<RunName, string[]>;
  readonly notes: string[];
}

type MatchedDifference = Difference & { readonly match: EndpointMatch };
export type FindingsByRun = Record<RunName, readonly Pick<Finding, 'rule' | 'severity' | 'title' | 'entries'>[]>;

function mergeSimilar(found: MatchedDifference[]): MatchedDifference[] {
  const alike = new Map<string | MatchedDifference, MatchedDifference[]>();
  for (const each of found) {
    const key = each.kind === 'header' || each.kind === 'cookie' ? `${each.match.host} ${each.detail}` : each;
    const others = alike.get(key);
    if (others) others.push(each);
    else alike.set(key, [each]);
  }
  return [...alike.values()].flatMap((group) => {
    const [first] = group.toSorted((a, b) => (a.match.endpoint < b.match.endpoint ? -1 : 1));
    if (!first || group.length <= ALIKE) return group;
    return [
      {
        ...first,
        level: group.length,
        detail: `${first.detail} The same applies to ${counted(group.length - 1, 'more endpoint')} of this host.`,
      },
    ];
  });
}

/**
 * Finds the first point at which the runs differ. Changes of status, shape or called endpoints take priority over
 * changes of latency, size or headers.
 *
 * The runs have different clocks, so an entry's position is measured as the number of shared endpoints that its run had
 * called before it.
 */
function divergenceOf(found: MatchedDifference[], shared: EndpointMatch[]): Divergence | undefined {
  const firsts = (run: RunName): MatchedDifference['base'] =>
    shared.flatMap((match) => match[run].all[0] ?? []).sort(byTime);
  const order = { base: firsts('base'), head: firsts('head') };
  const isDecisive = ({ kind, regression }: MatchedDifference): boolean =>
    /^(?:status|added|removed)$/.test(kind) || (regression && kind === 'shape');
  const telling = found.filter(
    ({ match, kind, regression }) => !match.isIncidental && (regression || kind !== 'latency'),
  );
  const placed = (telling.some(isDecisive) ? telling.filter(isDecisive) : telling).flatMap((each) => {
    const run = each.kind === 'removed' ? 'base' : 'head';
    const [example] = each[run].toSorted(byTime);
    if (!example) return [];
    let [low, high] = [0, order[run].length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (byTime(order[run][middle] ?? example, example) < 0) low = middle + 1;
      else high = middle;
    }
    // A request that the head run omitted sorts just after the last request that both runs made.
    return [{ each, example, place: low + (run === 'base' ? 0.5 : 0) }];
  });
  const first = placed.sort((a, b) => a.place - b.place || byTime(a.example, b.example))[0]?.each;
  const earliest = (run: RunName): number | undefined => first?.[run].toSorted(byTime)[0]?.index;
  return (
    first && {
      kind: first.kind,
      endpoint: first.match.endpoint,
      detail: first.detail,
      baseIndex: earliest('base'),
      headIndex: earliest('head'),
    }
  );
}

/**
 * Lists the findings that only one run has. Titles contain counts and times, so findings are matched by rule, severity
 * and endpoint instead.
 */
function findingChanges(matches: EndpointMatch[], diagnosed: FindingsByRun): Comparison['findings'] {
  const located = (run: RunName): (FindingChange & { keys: string[] })[] => {
    const endpoints = new Map<number, string>();
    for (const match of matches) for (const { index } of match[run].all) endpoints.set(index, match.endpoint);
    return diagnosed[run].flatMap(({ rule, severity, title, entries }) => {
      const own = entries.filter((index) => endpoints.has(index));
      const keys = [...new Set(own.map((index) => `${rule} ${endpoints.get(index)}`))];
      const endpoint = endpoints.get(entries[0] ?? -1);
      return endpoint
        ? [{ rule, severity, title, endpoint, entries: own.slice(0, EXAMPLES), entryCount: entries.length, keys }]
        : [];
    });
  };
  const [base, head] = [located('base'), located('head')];
  const onlyIn = (own: typeof base, other: typeof base): FindingChange[] => {
    const known = new Set(other.flatMap(({ keys, severity }) => keys.map((key) => `${severity} ${key}`)));
    return own.flatMap(({ keys, ...finding }) =>
      keys.some((key) => known.has(`${finding.severity} ${key}`)) ? [] : [finding],
    );
  };
  const couldBeIn = (run: RunName): ((finding: FindingChange) => boolean) => {
    const deleted = new Set(matches.filter((match) => match[run].hasDeletedBodies).map(({ endpoint }) => endpoint));
    return ({ rule, endpoint }) => !(RULES_ON_BODIES.has(rule) && deleted.has(endpoint));
  };
  return { new: onlyIn(head, base).filter(couldBeIn('base')), gone: onlyIn(base, head).filter(couldBeIn('head')) };
}

function notesOf(profiles: Record<RunName, Profile>, matches: EndpointMatch[], shared: EndpointMatch[]): string[] {
  const hostsOnlyIn = (run: RunName): string[] => {
    const others = new Set(
      matches.filter((match) => match[run === 'base' ? 'head' : 'base'].all.length > 0).map(({ host }) => host),
    );
    return [
      ...new Set(
        matches.filter(({ host, isIncidental }) => !others.has(host) && !isIncidental).map(({ host }) => host),
      ),
    ].slice(0, 3);
  };
  const [baseHosts, headHosts] = [hostsOnlyIn('base'), hostsOnlyIn('head')];
  const notes = RUNS.flatMap((run) => {
    const [own, other] = [profiles[run], run === 'base' ? 'head' : 'base'] as const;
    const unseen = shared.filter(
      (match) =>
        match[other].shapes.response.count > 0 &&
        match[run].finished.some(({ status, size, failure }) => status === 200 && size !== 0 && !failure) &&
        !match[run].finished.some(({ sample }) => sample?.format !== undefined),
    ).length;
    return [
      own.groups.size === 0 && `The ${run} has no requests to compare.`,
      own.groups.size > 0 &&
        !own.showsCredentials &&
        profiles[other].showsCredentials &&
        `The ${run} has no cookies or Authorization at all, as in Chrome's sanitized export, so their absence is not reported as a change.`,
      unseen > 0 &&
        `The ${run} lacks the response bodies of ${counted(unseen, 'endpoint')}, so their shapes were not compared.`,
      own.stride > 1 &&
        `The ${run}'s latencies and sizes come from about one request in ${own.stride}. Its counts are exact.`,
      own.ungrouped > 0 &&
        `${own.ungrouped} requests of the ${run} were left out, because it has too many different addresses. Use a filter to compare fewer.`,
    ];
  });
  return [
    baseHosts.length > 0 &&
      headHosts.length > 0 &&
      `Only the base calls ${baseHosts.join(', ')}, and only the head calls ${headHosts.join(', ')}. If they are the same service, map the hosts.`,
    ...notes,
    RUNS.some((run) => profiles[run].unsampled > 0) &&
      `Shapes and headers come from a sample: an endpoint's first ${FIRST_SAMPLES} successes and failures, and a few of the later ones.`,
  ].filter((note) => note !== false);
}

export function compareProfiles(
  profiles: Record<RunName, Profile>,
  options: CompareOptions = {},
  diagnosed?: FindingsByRun,
): Comparison {
  const hostOf = hostNamer(options.hostMap);
  const ignored = ignorer(options.ignore);
  const matches = matchEndpoints(profiles, hostOf).filter(({ endpoint }) => !ignored.endpoint(endpoint));
  const shared = matches.filter(({ base, head }) => base.all.length > 0 && head.all.length > 0);
  const context = {
    hostOf,
    showsCredentials: { base: profiles.base.showsCredentials, head: profiles.head.showsCredentials },
    setInHead: new Set(
      matches.flatMap(({ head }) => head.all.flatMap(({ sample }) => [...(sample?.setCookies.keys() ?? [])])),
    ),
  };
  const thresholds = { ...THRESHOLDS, ...options.thresholds };
  const found = mergeSimilar(
    matches.flatMap((match) =>
      [
        ...statusChanges(match),
        ...shapeChanges(match).filter(({ path = '' }) => !ignored.path(path)),
        ...amountChanges(match, thresholds),
        ...headerChanges(match, context),
        ...presenceChanges(match),
      ].map((difference) => ({ ...difference, match })),
    ),
  );
  const indexes = (examples: MatchedDifference['base']): number[] =>
    examples.slice(0, EXAMPLES).map(({ index }) => index);
  const rank = ({ regression, kind }: MatchedDifference): number =>
    CHANGE_KINDS.indexOf(kind) + (regression ? 0 : CHANGE_KINDS.length);
  const uncomparedIn = (run: RunName): string[] =>
    shared.filter((match) => isUncompared(match, run)).map(({ endpoint }) => endpoint);
  return {
    changes: found
      .toSorted((a, b) => rank(a) - rank(b) || (a.head[0]?.index ?? 0) - (b.head[0]?.index ?? 0))
      .map(({ match, base, head, ...change }) => ({
        ...change,
        endpoint: match.endpoint,
        baseEntries: indexes(base),
        headEntries: indexes(head),
      })),
    matchedEndpoints: shared.length,
    divergence: divergenceOf(found, shared),
    findings: diagnosed && findingChanges(matches, diagnosed),
    uncompared: { base: uncomparedIn('base'), head: uncomparedIn('head') },
    notes: notesOf(profiles, matches, shared),
  };
}
