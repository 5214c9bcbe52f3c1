import { type BodySummary, bodySummaryIn, objectOf, parseJson } from '@harken/analyzer';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';

/** The extras of `entries e` if one of its bodies was deleted, and otherwise null. */
export function extrasIfDeleted(sql: Transaction): Fragment {
  return sql`case when 'deleted' in (e.request_state, e.response_state) then (
    select fields from extras x where (x.project_key, x.capture_key, x.index) = (e.project_key, e.capture_key, e.index)
  ) end`;
}

export function summaryIn(extras: string | null): BodySummary | undefined {
  return extras === null ? undefined : bodySummaryIn(objectOf(parseJson(extras)));
}
