import type { ApiError } from '../../platform/errors/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { auditEvents } from '../tables/audit.ts';

/** What is known about one call so far. It has no room for an argument's value. */
export interface Trail {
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

/** A stranger must not be able to fill the disk, so of their failures only wrong passwords count: those are throttled. Nor may a token, once it is over its rate. */
function isWorthKeeping(trail: Trail, failure: ApiError | undefined): boolean {
  if (failure?.code === 'rate_limited') return false;
  if (trail.channel === 'command' || trail.operation === 'single_sign_on') return true;
  if (trail.personId !== undefined || trail.tokenId !== undefined) return true;
  return failure ? failure.code === 'wrong_password' : trail.ids.length > 0;
}

export async function writeAudit(
  { db, log }: Pick<Services, 'db' | 'log'>,
  trail: Trail,
  failure?: ApiError,
): Promise<void> {
  if (!isWorthKeeping(trail, failure)) return;
  const row = { ...trail, ids: [...new Set(trail.ids)], outcome: failure?.code ?? 'ok' };
  try {
    await db.insert(auditEvents).values(row);
  } catch (error) {
    // The operation has already happened, so failing the call would mislead. The log keeps the row.
    log.error({ error, audit: row }, 'an audit row could not be written');
  }
}
