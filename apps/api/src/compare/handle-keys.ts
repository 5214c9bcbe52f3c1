// Handles that were made under different keys say nothing by differing.
import { type Facts, handlesIn } from '@harken/analyzer';
import type { PartDifference } from '@harken/analyzer/compare';
import { HANDLE } from '@harken/analyzer/syntax';
import { findFacts } from '../answers/facts.ts';
import type { ProjectContext } from '../operations/index.ts';
import { readTraffic } from '../requests/reading.ts';
import type { CaptureKeys } from '../requests/scope.ts';

/** Of the handles in `shown`, which comes from two captures. */
export async function factsOfBoth(
  context: ProjectContext,
  base: CaptureKeys,
  head: CaptureKeys,
  shown: unknown,
): Promise<Map<string, Facts>> {
  const handles = handlesIn(JSON.stringify(shown));
  if (handles.length === 0) return new Map();
  return readTraffic(
    context,
    async (sql) => new Map([...(await findFacts(sql, base, handles)), ...(await findFacts(sql, head, handles))]),
  );
}

/** Whether all that tells two values apart is such handles. */
export function differsInKeysOnly(
  { base = '', head = '' }: PartDifference,
  facts: ReadonlyMap<string, Facts>,
): boolean {
  if (base.replace(HANDLE, '') !== head.replace(HANDLE, '')) return false;
  const others = head.match(HANDLE) ?? [];
  const own = base.match(HANDLE) ?? [];
  return (
    own.length > 0 &&
    own.length === others.length &&
    own.every((handle, at) => {
      const [first, second] = [facts.get(handle), facts.get(others[at] ?? '')];
      return handle === others[at] || !first || first.key !== second?.key;
    })
  );
}
