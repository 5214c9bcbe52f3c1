// Estimates how much the failure of a request hurts the person who uses the page.
import type { DiagnosisEntry } from './diagnosis-entry.ts';
import {
  isApiCall,
  isDecoration,
  isFrame,
  isLongLived,
  isPageLoad,
  isPreflight,
  isTracking,
  onlyReads,
} from './entry-kinds.ts';

export const HARM = { unnoticed: 0, decoration: 1, background: 2, pagePart: 3, step: 4 } as const;

export function harmOf(entry: DiagnosisEntry): number {
  const { resourceType, thirdParty, websocket } = entry.traits;
  if (isTracking(entry)) return HARM.unnoticed;
  if (isPageLoad(entry)) return isFrame(entry) && onlyReads(entry) ? HARM.pagePart : HARM.step;
  if (isDecoration(entry)) return HARM.decoration;
  if (isPreflight(entry)) return HARM.background;
  if (websocket || isLongLived(entry)) return HARM.background;
  if (!onlyReads(entry)) return HARM.step;
  if (resourceType === 'script' || resourceType === 'stylesheet') return thirdParty ? HARM.background : HARM.pagePart;
  return thirdParty && !isApiCall(entry) ? HARM.decoration : HARM.background;
}
