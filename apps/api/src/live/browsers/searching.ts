// Lets `search_requests` search the requests of a connected tab.
import type { Target } from '@harken/contract';
import type { ProjectContext } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture } from '../../store/captures/find.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { findTargets, notConnected, requireBrowserScope, shortTargetList } from './targets.ts';

/**
 * Returns the capture in which to search for a tab's requests: the one that the caller named, or else the tab's newest
 * recording. Returns null if the tab has not been recorded.
 */
export function captureOfTarget(
  context: ProjectContext,
  target: string,
  named: string | undefined,
): Promise<string | null> {
  requireBrowserScope(context);
  const reference = named === 'latest' ? undefined : named;
  return scanTraffic(context, async (sql) => {
    const connected = await findTargets(sql, context);
    const found = connected.find(({ id }) => id === target);
    if (found) return reference ?? found.capture;
    // A tab that has closed can still be searched in its owner's recording.
    const capture = reference && reference !== '*' ? await findCapture(sql, context, reference) : undefined;
    if (capture?.createdBy === context.person.id) {
      const rows = await sql`select from ${entriesIn(sql, capture)} where page_ref = ${target} limit 1`;
      if (rows.length > 0) return capture.id;
    }
    throw notConnected(context, connected.length > 0);
  });
}

/** Returns the caller's connected tabs, or none if the caller lacks the `browser` scope. */
export async function visibleTargets(sql: Transaction, context: ProjectContext): Promise<Target[]> {
  return context.scopes.includes('browser') ? shortTargetList(await findTargets(sql, context)) : [];
}
