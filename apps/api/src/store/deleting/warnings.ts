// The warnings that are added to a stored capture. A warning is identified by its words up to the first comma. Captures
// keep the text that they were given, so never change those words.
import type { Sql } from '../../platform/database/connect.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';

export const LOST_REQUESTS = 'Some of its requests were deleted, so findings may be missing evidence.';
export const LOST_BODIES =
  'Some of its bodies were deleted, so problems that showed only in those bodies cannot be found.';
export const NOT_REDACTED_AGAIN =
  'It could not be redacted again, so it may still contain values under secret names that were added later. Delete it if it does.';

const openingOf = (warning: string): string => warning.slice(0, warning.indexOf(',') + 1);

export const hasWarning = (warnings: readonly string[], warning: string): boolean =>
  warnings.some((each) => each.startsWith(openingOf(warning)));

/** SQL for a capture's `warnings`, with this warning at the end and no earlier copy of it. */
export const withWarning = (sql: Sql | Transaction, warning: string): Fragment =>
  sql`array(select kept from unnest(warnings) kept where not starts_with(kept, ${openingOf(warning)})) || ${warning}::text`;
