import { type BodySummary, bodySummaryIn, objectOf, parseJson } from '@harken/analyzer';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';

/**
 * Returns SQL for the extras of `entries e` if one of its bodies was deleted, and for null otherwise. The extras then
 * hold a summary of those bodies.
 */
export function extrasIfDeleted(sql: Transaction): Fragment {
  return sql`case when 'deleted' in (e.request_state, e.response_state) then (
    select fields from extras x where (x.project_key, x.capture_key, x.index) = (e.project_key, e.capture_key, e.index)
  ) end`;
}

export function summaryIn(extras: string | null): BodySummary | undefined {
  return extras === null ? undefined : bodySummaryIn(objectOf(parseJson(extras)));
}
