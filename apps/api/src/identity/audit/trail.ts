import type { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { auditEvents } from '../tables/audit.ts';

/**
 * The audit record of one call, filled in while the call runs. It deliberately has no field for the values of
 * arguments.
 */
export interface AuditRecord {
  readonly operation: string;
  readonly channel: string;
  readonly ids: string[];
  argumentNames: string[];
  projectKey?: number;
  personId?: string;
  tokenId?: string;
  tokenName?: string;
  readonly requestId?: string;
}

/**
 * Decides whether a call gets an audit row. Anonymous callers must not be able to fill the disk, so the only anonymous
 * failure that is recorded is a wrong password, which is rate limited. For the same reason, calls refused by a rate
 * limit are not recorded.
 */
function shouldAudit(trail: AuditRecord, failure: ApiError | undefined): boolean {
  if (failure?.code === 'rate_limited') return false;
  if (trail.channel === 'command' || trail.operation === 'single_sign_on') return true;
  if (trail.personId !== undefined || trail.tokenId !== undefined) return true;
  return failure ? failure.code === 'wrong_password' : trail.ids.length > 0;
}

export async function writeAudit(
  { db, log }: Pick<Services, 'db' | 'log'>,
  trail: AuditRecord,
  failure?: ApiError,
): Promise<void> {
  if (!shouldAudit(trail, failure)) return;
  const row = { ...trail, ids: [...new Set(trail.ids)], outcome: failure?.code ?? 'ok' };
  try {
    await db.insert(auditEvents).values(row);
  } catch (error) {
    // The operation has already taken effect, so it would be misleading to fail the call. Write the row to the log
    // instead.
    log.error({ error, audit: row }, 'an audit row could not be written');
  }
}
