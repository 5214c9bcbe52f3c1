import { recordingOf } from '../recording/recordings.ts';
import { connectedTabs } from './connected-tabs.ts';

const COLOURS = { connected: '#3454c4', recording: '#bd2130' };

function show(text: string, color: string, tabId?: number): void {
  // A tab may have closed meanwhile.
  void Promise.allSettled([
    chrome.action.setBadgeText({ text, tabId }),
    chrome.action.setBadgeBackgroundColor({ color, tabId }),
  ]);
}

/** Every other tab shows the count, as a connected one does for a moment after each navigation. */
export function showBadges(): void {
  const all = connectedTabs();
  show(all.length > 0 ? String(all.length) : '', all.some(recordingOf) ? COLOURS.recording : COLOURS.connected);
  for (const tab of all) {
    if (recordingOf(tab)) show('REC', COLOURS.recording, tab.tabId);
    else show('ON', COLOURS.connected, tab.tabId);
  }
}

export function clearBadge(tabId: number): void {
  // Null goes back to the text of all tabs, which the types do not know.
  chrome.action.setBadgeText({ text: null as unknown as string, tabId }).catch(() => undefined);
  showBadges();
}
