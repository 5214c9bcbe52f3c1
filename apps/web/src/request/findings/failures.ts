import type { Finding } from '@harken/contract';
import type { FindingsByIndex } from './marks.ts';

/** Returns the finding that covers a request, unless it is only a remark or advice about speed. */
export function failureFindingOf(marks: FindingsByIndex | undefined, index: number): Finding | undefined {
  const finding = marks?.get(index);
  return finding && finding.severity !== 'info' && finding.saving === undefined ? finding : undefined;
}
