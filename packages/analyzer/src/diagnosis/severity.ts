import { isLoopback } from '../http/address.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { HARM, harmOf } from '../models/harm.ts';
import { SEVERITIES, type Severity } from './finding.ts';

/**
 * Returns the severity of a failed request. A missing image is less severe, because the page still works. `isMild`
 * lowers the result by one level.
 */
export function severityOf(entry: DiagnosisEntry, isMild = false): Severity {
  const steps = Math.max(HARM.background - harmOf(entry), 0);
  return SEVERITIES[steps + Number(isMild)] ?? 'info';
}

/**
 * Returns whether advice about delivering a response is worth a warning. Nobody can act on it for a third party, and
 * a development server is not tuned for delivery.
 */
export function deservesWarning({ traits, host }: DiagnosisEntry): boolean {
  return !traits.thirdParty && !isLoopback(host);
}

/** Returns the severity of advice about how a page calls an API. Nobody can change the calls of a third party's widget. */
export function callAdviceSeverity({ traits, sent, host }: DiagnosisEntry): Severity {
  const isOwnApi = !traits.thirdParty || sent.has('authorization') || /\bapi\b|graphql/.test(host + traits.path);
  return isOwnApi ? 'warning' : 'info';
}
