// The same secret gets different handles under different keys. So two handles can be compared only if they were made
// with the same key.
import { type Facts, handlesIn } from '@harken/analyzer';
import type { PartDifference } from '@harken/analyzer/compare';
import { HANDLE } from '@harken/analyzer/syntax';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findFacts } from '../../store/handles/facts.ts';
import type { CaptureKeys } from '../../store/scope.ts';

/** Loads the facts of the handles in `shown`, which has values from both captures. */
export async function factsOfBoth(
  sql: Transaction,
  base: CaptureKeys,
  head: CaptureKeys,
  shown: unknown,
): Promise<Map<string, Facts>> {
  const handles = handlesIn(JSON.stringify(shown));
  return new Map([...(await findFacts(sql, base, handles)), ...(await findFacts(sql, head, handles))]);
}

/**
 * Tells whether two values are equal apart from their handles. A truncated value never counts, because the hidden part
 * may differ.
 */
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
