// Stores and loads checks and accepted changes.
import { storable } from '@harken/analyzer';
import { type Acceptance, applyAcceptances, type CheckItem, type HostMap, verdictOf } from '@harken/analyzer/compare';
import type { Check } from '@harken/contract';
import { comparisonUrl } from '../../analysis/compare/runs.ts';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { captureUrl } from '../../store/captures/links.ts';

export interface Suite {
  readonly repository: string;
  readonly name: string;
}

export interface Report {
  readonly items: CheckItem[];
  readonly notes: string[];
  readonly reportOnly: boolean;
  readonly source?: NonNullable<Check['baseline']>['source'];
  readonly hostMap?: HostMap;
  readonly runUrl?: string;
}

export interface StoredCheck extends Suite {
  readonly baselineKey: number | null;
  readonly defaultBranch: string | null;
  readonly report: Report;
}

/** A check's report reveals what the baseline contains, so a token that can only upload must not run one. */
export function requireRead({ scopes }: ProjectContext): void {
  if (!scopes.includes('read'))
    throw new ApiError(
      403,
      'scope_required',
      'A check needs both the `read` and `write` scopes, and this token does not have `read`. Create a token that has both.',
    );
}

export async function findCheck(sql: Transaction, capture: StoredCapture): Promise<StoredCheck | undefined> {
  const [row] = await sql<(Omit<StoredCheck, 'report'> & { report: string })[]>`
    select repository, name, baseline_key as "baselineKey", default_branch as "defaultBranch", report from checks where capture_key = ${capture.key}
  `;
  return row && { ...row, report: JSON.parse(row.report) as Report };
}

export function hashOfAccepted({ repository, name }: Suite, key: string): Buffer {
  return hashCode(JSON.stringify([repository, name, key]));
}

export async function accept(
  sql: Transaction,
  projectKey: number,
  { repository, name }: Suite,
  items: readonly CheckItem[],
  by: string,
): Promise<void> {
  // Insert in a fixed order, so that two checks which accept the same changes cannot deadlock. If two items have the
  // same key, the higher level is written last and wins.
  const failing = items
    .filter(({ outcome, key }) => outcome === 'failed' && key)
    .sort((a, b) => (a.key === b.key ? (a.level ?? 0) - (b.level ?? 0) : (a.key ?? '') < (b.key ?? '') ? -1 : 1));
  for (const { key = '', level = null, subject, detail } of failing) {
    await sql`
      insert into accepted_changes (project_key, repository, name, key, hash, level, endpoint, detail, by)
      values (${projectKey}, ${repository}, ${name}, ${key}, ${hashOfAccepted({ repository, name }, key)}, ${level},
        ${storable(subject)}, ${storable(detail)}, ${by})
      on conflict (project_key, hash) do update set level = excluded.level, detail = excluded.detail, by = excluded.by, created_at = now()
    `;
  }
}

export async function withAccepted(
  sql: Transaction,
  projectKey: number,
  { repository, name }: Suite,
  items: readonly CheckItem[],
): Promise<CheckItem[]> {
  return applyAcceptances(
    items,
    await sql<
      Acceptance[]
    >`select key, level, detail, by from accepted_changes where (project_key, repository, name) = (${projectKey}, ${repository}, ${name})`,
  );
}

export async function keepCheck(
  sql: Transaction,
  capture: StoredCapture,
  { repository, name, baselineKey, defaultBranch, report }: StoredCheck,
): Promise<void> {
  await sql`
    insert into checks (capture_key, project_key, repository, name, verdict, baseline_key, default_branch, report)
    values (${capture.key}, ${capture.projectKey}, ${repository}, ${name}, ${verdictOf(report.items)},
      (select key from captures where key = ${baselineKey} for key share), ${defaultBranch}, ${JSON.stringify(report)})
    on conflict (capture_key) do update set repository = excluded.repository, name = excluded.name, verdict = excluded.verdict,
      baseline_key = excluded.baseline_key, default_branch = excluded.default_branch, report = excluded.report
  `;
}

export async function showCheck(sql: Transaction, context: ProjectContext, capture: StoredCapture): Promise<Check> {
  const [row] = await sql<
    (Suite & Pick<Check, 'verdict'> & { report: string; at: Date; base: string | null; commit: string | null })[]
  >`
    select repository, k.name, verdict, report, k.created_at as at, b.id as base, b.commit
    from checks k left join captures b on b.key = baseline_key where capture_key = ${capture.key}
  `;
  if (!row)
    throw new ApiError(
      404,
      'check_not_found',
      'This capture has not been checked. `harken check` uploads and checks one.',
    );
  const { source, notes, ...report } = JSON.parse(row.report) as Report;
  const { repository, name, verdict, base } = row;
  return {
    ...report,
    capture: capture.id,
    url: `${captureUrl(context.services.settings, capture.id)}?view=check`,
    repository,
    name,
    verdict,
    checkedAt: row.at.toISOString(),
    baseline:
      base && source
        ? {
            capture: base,
            source,
            commit: row.commit ?? undefined,
            comparisonUrl: comparisonUrl(context, { base, head: capture.id, hostMap: report.hostMap }),
          }
        : undefined,
    notes: source && !base ? [...notes, 'Its baseline has since been deleted.'] : notes,
  };
}
