// Finds the two captures of a comparison.
import { parseFilter } from '@harken/analyzer';
import type { HostMap, RunName } from '@harken/analyzer/compare';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import type { Page } from '../../operation/paging.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { hasWarning, LOST_BODIES } from '../../store/deleting/warnings.ts';
import { openCapturePage } from '../../store/selecting/rows.ts';

export interface RunArguments {
  readonly base?: string;
  readonly head?: string;
  readonly baseFilter?: string;
  readonly headFilter?: string;
  readonly hostMap?: HostMap;
  readonly limit?: number;
  readonly cursor?: string;
}

export type FoundRuns = Record<RunName, { readonly capture: StoredCapture; readonly filter?: string }>;

/**
 * Finds the default base: the newest earlier capture with the same name, or else the newest earlier one of any name.
 */
async function findEarlier(sql: Transaction, context: ProjectContext, head: StoredCapture): Promise<StoredCapture> {
  const [earlier] = await sql<{ id: string }[]>`
    select id from captures where project_key = ${head.projectKey} and source not in ('mock', 'replay')
      and (created_at, key) < (select created_at, key from captures where key = ${head.key})
    order by name = ${head.name} desc, created_at desc, key desc limit 1
  `;
  if (earlier) return findCapture(sql, context, earlier.id);
  throw new ApiError(
    404,
    'capture_not_found',
    'There is no earlier capture to compare with. Name `base`, or compare two parts of it with `baseFilter` and `headFilter`.',
  );
}

export async function findRuns(
  sql: Transaction,
  context: ProjectContext,
  input: RunArguments,
): Promise<{ runs: FoundRuns; page: Required<Page> }> {
  const { baseFilter, headFilter } = input;
  for (const filter of [baseFilter, headFilter]) parseFilter(filter ?? '');
  const { capture: head, page } = await openCapturePage(sql, context, { ...input, capture: input.head });
  const reference = input.base ?? ((baseFilter ?? headFilter) ? head.id : undefined);
  const base = await (reference ? findCapture(sql, context, reference) : findEarlier(sql, context, head));
  return { runs: { base: { capture: base, filter: baseFilter }, head: { capture: head, filter: headFilter } }, page };
}

export function comparisonUrl(
  { services, project }: ProjectContext,
  { base, head, baseFilter, headFilter, hostMap = {} }: RunArguments,
): string {
  const hosts = Object.entries(hostMap)
    .map((pair) => pair.join('='))
    .join(', ');
  const fields = Object.entries({ base, head, baseFilter, headFilter, hosts }).flatMap(
    ([name, value]): [string, string][] => (value ? [[name, value]] : []),
  );
  return `${services.settings.publicUrl}/projects/${project.id}/compare?${new URLSearchParams(fields).toString()}`;
}

export function partialNotes(runs: FoundRuns): string[] {
  return Object.entries(runs).flatMap(([run, { capture }]) => {
    if (capture.state === 'open')
      return [`The ${run} is still being recorded, so requests that seem to be missing may still arrive.`];
    return [
      capture.partial &&
        `The ${run} is incomplete, so requests that seem to be missing may only be missing from its file.`,
      hasWarning(capture.warnings, LOST_BODIES) &&
        `The ${run} has had bodies deleted. Their shapes, errors and GraphQL operations can be compared only if the capture was pinned or had passed a check before the deletion.`,
    ].filter((note) => note !== false);
  });
}
