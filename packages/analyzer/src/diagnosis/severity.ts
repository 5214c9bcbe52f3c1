import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { isApiCall, isTracking } from '../models/entry-kinds.ts';
import { SEVERITIES, type Severity } from './finding.ts';

/**
 * Returns the severity of a failed request. A missing image is less severe, because the page still works. `isMild`
 * lowers the result by one level.
 */
export function severityOf(entry: DiagnosisEntry, isMild = false): Severity {
  const { resourceType, path, thirdParty } = entry.traits;
  const isDecoration =
    /^(?:image|font|media|manifest)$/.test(resourceType) || /\.(?:png|jpe?g|gif|webp|svg|woff2?)$/i.test(path);
  const steps = isTracking(entry)
    ? 2
    : Number(isDecoration || (thirdParty && resourceType === 'other' && !isApiCall(entry)));
  return SEVERITIES[steps + Number(isMild)] ?? 'info';
}
