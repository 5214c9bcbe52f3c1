// Compares captures and requests in a worker thread.
import { parseFilter } from '@harken/analyzer';
import {
  type CompareOptions,
  type Comparison,
  compareProfiles,
  type HostMap,
  isInOutcome,
  type Pair,
  type PartDifference,
  type Profile,
  pairRequests,
  type RunName,
  requestDifferences,
  unseenSides,
} from '@harken/analyzer/compare';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Work } from '../../platform/workers/snapshot-tasks.ts';
import { serveOnSnapshot } from '../../platform/workers/snapshot-tasks.ts';
import { loadEntries } from '../../store/reading/load.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import { storedFindings } from '../findings/stored.ts';
import { differsInHandlesOnly, differsInKeysOnly, factsOfBoth } from './handle-keys.ts';
import { readProfile } from './profiles.ts';

export type Runs = Record<RunName, { readonly capture: CaptureKeys; readonly filter?: string }>;

interface Window {
  readonly offset: number;
  readonly limit: number;
}

export interface Tasks {
  captures: { runs: Runs; options: CompareOptions; withFindings: boolean };
  pairs: Window & { runs: Runs; hostMap?: HostMap };
  requests: Window & Record<RunName, { capture: CaptureKeys; index: number }> & { outcomesOnly?: boolean };
}

export interface Results {
  captures: Comparison;
  pairs: { total: number; items: Pair[] };
  requests: { total: number; items: PartDifference[]; unseen: string[] };
}

/** How many of a finding's first requests are used to match it with a finding in the other capture. */
const ENTRIES_PER_FINDING = 3;
/**
 * The most handle differences to look up, because each takes two queries. Beyond this, handles that differ count as a
 * real difference.
 */
const MAX_LOOKUPS = 1000;

async function profilesOf(
  sql: Transaction,
  runs: Runs,
  neededOf: (run: RunName) => Parameters<typeof readProfile>[2],
): Promise<Record<RunName, Profile>> {
  const read = (run: RunName): Promise<Profile> =>
    readProfile(sql, { capture: runs[run].capture, condition: parseFilter(runs[run].filter ?? '') }, neededOf(run));
  return { base: await read('base'), head: await read('head') };
}

const WORK: Work<Tasks, Results> = {
  async captures(sql, { runs, options, withFindings }) {
    const diagnosed = withFindings
      ? { base: await storedFindings(sql, runs.base.capture), head: await storedFindings(sql, runs.head.capture) }
      : undefined;
    const neededOf = (run: RunName): Set<number> =>
      new Set(diagnosed?.[run].flatMap(({ entries }) => entries.slice(0, ENTRIES_PER_FINDING)));
    return compareProfiles(await profilesOf(sql, runs, neededOf), options, diagnosed);
  },

  async pairs(sql, { runs, hostMap, offset, limit }) {
    const pairs = pairRequests(await profilesOf(sql, runs, () => 'every row'), hostMap);
    return { total: pairs.length, items: pairs.slice(offset, offset + limit) };
  },

  async requests(sql, { base, head, offset, limit, outcomesOnly }) {
    const before = onlyRow(await loadEntries(sql, base.capture, [base.index], 'bodies'));
    const after = onlyRow(await loadEntries(sql, head.capture, [head.index], 'bodies'));
    const items: PartDifference[] = [];
    let [total, lookups] = [0, 0];
    for (const difference of requestDifferences(before, after)) {
      if (outcomesOnly && !isInOutcome(difference)) continue;
      if (outcomesOnly && lookups < MAX_LOOKUPS && differsInHandlesOnly(difference)) {
        lookups += 1;
        if (differsInKeysOnly(difference, await factsOfBoth(sql, base.capture, head.capture, difference))) continue;
      }
      if (total >= offset && items.length < limit) items.push(difference);
      total += 1;
    }
    return { total, items, unseen: unseenSides(before, after) };
  },
};

export default serveOnSnapshot(WORK);
