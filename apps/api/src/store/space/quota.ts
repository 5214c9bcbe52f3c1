import { formatBytes } from '@harken/analyzer';
import type { Project, ProjectContext } from '../../operation/handler.ts';
import { ApiError } from '../../platform/api-error.ts';
import { LOCKS } from '../../platform/database/locks.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { requireDiskSpace } from './disk.ts';
import { usedBytes } from './sizes.ts';

export function quotaOf({ projectQuotaBytes }: Settings, { quotaBytes }: Pick<Project, 'quotaBytes'>): number | null {
  return quotaBytes ?? projectQuotaBytes ?? null;
}

const WAY_OUT =
  'Delete captures or their bodies, set a retention policy, or ask an admin of the service for a higher quota.';

/** Refuses an upload before it is read if the disk is nearly full, or the project is already at its quota. */
export async function requireRoom({ services, project }: Pick<ProjectContext, 'services' | 'project'>): Promise<void> {
  await requireDiskSpace(services);
  const { sql, settings } = services;
  const quota = quotaOf(settings, project);
  if (quota === null) return;
  const used = await sql.begin((measuring) => usedBytes(measuring, project.key));
  if (used >= quota)
    throw new ApiError(
      413,
      'quota_exceeded',
      `The project stores ${formatBytes(used)}, and its quota is ${formatBytes(quota)}. ${WAY_OUT}`,
    );
}

/**
 * Refuses an upload that takes the project over its quota. It runs at the end of the upload's transaction, when the
 * size is known. A lock makes uploads pass this check one at a time.
 */
export async function requireFit(sql: Transaction, projectKey: number, quota: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOCKS.quota}::int, ${projectKey}::int)`;
  const used = await usedBytes(sql, projectKey);
  if (used > quota)
    throw new ApiError(
      413,
      'quota_exceeded',
      `With this capture the project would store ${formatBytes(used)}, and its quota is ${formatBytes(quota)}. ${WAY_OUT}`,
    );
}
