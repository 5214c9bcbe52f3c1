// Runs a check without a service. It applies the same comparison and budgets to local files.
import {
  countsAsFailure,
  EndpointNames,
  type EntryWithTraits,
  entryTest,
  type Finding,
  namesEndpoint,
  parseFilter,
  percentile,
} from '@harken/analyzer';
import {
  applyAcceptances,
  type Budget,
  budgetItems,
  type CheckItem,
  changeItems,
  compareProfiles,
  overviewOf,
  Profile,
  partialItems,
  verdictOf,
} from '@harken/analyzer/compare';
import type { CheckConfig } from '@harken/contract';
import type { InputFile } from '../input-files.ts';
import { withCapture } from '../local-capture.ts';
import { diagnoseFile } from '../local-diagnosis.ts';
import type { Result } from './report.ts';

interface Meter {
  readonly add: (row: EntryWithTraits) => void;
  readonly items: () => CheckItem[];
}

async function meterOf(budget: Budget, names: EndpointNames): Promise<Meter> {
  const matches = entryTest(parseFilter(budget.filter ?? ''), names);
  const bill = budget.cost === undefined ? undefined : new (await import('@harken/analyzer/cost')).Bill();
  const durations: number[] = [];
  const totals: { count: number; failures: number; bytes: number | null } = { count: 0, failures: 0, bytes: null };
  return {
    add(row) {
      if (!matches(row)) return;
      const { size, duration } = row.entry;
      totals.count += 1;
      totals.failures += Number(countsAsFailure(row));
      if (size !== null) totals.bytes = (totals.bytes ?? 0) + size;
      if (duration !== null) durations.push(duration);
      bill?.add(row.entry);
    },
    items: () =>
      budgetItems(budget, {
        ...totals,
        p95: percentile(Float64Array.from(durations).sort(), 0.95),
        cost: bill?.cost ?? null,
        unpricedCalls: bill?.unpricedCalls ?? 0,
      }),
  };
}

/**
 * Learns the endpoint names if a budget filters by endpoint. That takes an extra pass over the files, because
 * recognizing a slug needs the capture's other paths.
 */
async function endpointNamesFor(budgets: readonly Budget[], files: readonly InputFile[]): Promise<EndpointNames> {
  const names = new EndpointNames();
  if (budgets.some(({ filter = '' }) => namesEndpoint(parseFilter(filter))))
    await withCapture(files, {}, async (capture) => {
      for await (const { traits } of capture.entries()) names.see(traits.host, traits.path);
    });
  return names;
}

function read(
  files: readonly InputFile[],
  meters: readonly Meter[],
): Promise<{ profile: Profile; findings: Finding[]; warnings: string[]; partial: boolean }> {
  return withCapture(files, {}, async (capture) => {
    const profile = new Profile();
    let count = 0;
    const { findings } = await diagnoseFile(capture, (row) => {
      count += 1;
      profile.add(overviewOf(row))?.(row);
      for (const meter of meters) meter.add(row);
    });
    if (count === 0)
      throw new Error(
        `${files[0]?.path} has no requests, so there is nothing to check. Make sure that the recording ran and was stopped.`,
      );
    const { log, warnings, partial } = capture;
    profile.describe(log);
    return { profile, findings: findings.filter(({ quiet }) => !quiet), warnings, partial };
  });
}

interface LocalCheck {
  readonly name: string;
  readonly files: readonly InputFile[];
  readonly base?: readonly InputFile[];
  readonly config: CheckConfig;
  /** A note that explains why the check ran locally. */
  readonly note: string;
}

export async function checkLocally({ name, files, base: baseFiles, config, note }: LocalCheck): Promise<Result> {
  const { budgets = [] } = config;
  const names = await endpointNamesFor(budgets, files);
  const meters = await Promise.all(budgets.map((budget) => meterOf(budget, names)));
  const head = await read(files, meters);
  const base = baseFiles && (await read(baseFiles, []));
  const comparison =
    base &&
    compareProfiles({ base: base.profile, head: head.profile }, config, { base: base.findings, head: head.findings });
  const items = applyAcceptances([
    ...partialItems(head.partial),
    ...(comparison ? changeItems(comparison, config.failOn) : []),
    ...meters.flatMap((meter) => meter.items()),
  ]);
  return {
    name,
    verdict: verdictOf(items),
    reportOnly: config.reportOnly ?? false,
    items: items.map(({ key: _key, level: _level, ...item }) => item),
    notes: [
      note,
      ...head.warnings,
      ...(base?.warnings ?? []).map((warning) => `In the baseline: ${warning}`),
      ...(comparison?.notes ?? []),
    ],
  };
}
