// What `search_requests` does about connected tabs.
import type { Target } from '@harken/contract';
import type { ProjectContext } from '../../operation/index.ts';
import { readTraffic } from '../../operation/snapshot.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture } from '../../store/captures/find.ts';
import { ownedBy } from '../../store/scope.ts';
import { findTargets, notConnected, requireBrowserScope, targetsBeside } from './targets.ts';

/** The capture to look in for a target's requests: the named one, or its newest recording. Null if it has none. */
export function captureOfTarget(
  context: ProjectContext,
  target: string,
  named: string | undefined,
): Promise<string | null> {
  requireBrowserScope(context);
  const reference = named === 'latest' ? undefined : named;
  return readTraffic(context, async (sql) => {
    const connected = await findTargets(sql, context);
    const found = connected.find(({ id }) => id === target);
    if (found) return reference ?? found.capture;
    // A tab that has closed is still in its owner's recording.
    const capture = reference && reference !== '*' ? await findCapture(sql, context, reference) : undefined;
    if (capture?.createdBy === context.person.id) {
      const rows = await sql`select from entries where ${ownedBy(sql, capture)} and page_ref = ${target} limit 1`;
      if (rows.length > 0) return capture.id;
    }
    throw notConnected(context, connected.length > 0);
  });
}

/** None for a caller who may not see any. */
export async function visibleTargets(sql: Transaction, context: ProjectContext): Promise<Target[]> {
  return context.scopes.includes('browser') ? targetsBeside(await findTargets(sql, context)) : [];
}
