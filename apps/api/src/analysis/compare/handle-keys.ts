// Handles that were made under different keys say nothing by differing.
import { type Facts, handlesIn } from '@harken/analyzer';
import type { PartDifference } from '@harken/analyzer/compare';
import { HANDLE } from '@harken/analyzer/syntax';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findFacts } from '../../store/handles/facts.ts';
import type { CaptureKeys } from '../../store/scope.ts';

/** Of the handles in `shown`, which comes from two captures. */
export async function factsOfBoth(
  sql: Transaction,
  base: CaptureKeys,
  head: CaptureKeys,
  shown: unknown,
): Promise<Map<string, Facts>> {
  const handles = handlesIn(JSON.stringify(shown));
  return new Map([...(await findFacts(sql, base, handles)), ...(await findFacts(sql, head, handles))]);
}

/** A value that is cut short may differ in the part that is not shown. */
export function differsInHandlesOnly({ base = '', head = '' }: PartDifference): boolean {
  return !base.endsWith('…') && base.replace(HANDLE, '\0') === head.replace(HANDLE, '\0');
}

export function differsInKeysOnly(difference: PartDifference, facts: ReadonlyMap<string, Facts>): boolean {
  if (!differsInHandlesOnly(difference)) return false;
  const others = difference.head?.match(HANDLE) ?? [];
  const own = difference.base?.match(HANDLE) ?? [];
  return (
    own.length > 0 &&
    own.length === others.length &&
    own.every((handle, at) => {
      const [first, second] = [facts.get(handle), facts.get(others[at] ?? '')];
      return handle === others[at] || !first || first.key !== second?.key;
    })
  );
}
