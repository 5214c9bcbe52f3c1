import { connectedTabs } from '../connection/connected-tabs.ts';
import { recordingOf } from './recordings.ts';

const COLOURS = { connected: '#3454c4', recording: '#bd2130' };

function show(text: string, color: string, tabId?: number): void {
  // Ignore errors, because the tab may have been closed in the meantime.
  void Promise.allSettled([
    chrome.action.setBadgeText({ text, tabId }),
    chrome.action.setBadgeBackgroundColor({ color, tabId }),
  ]);
}

/**
 * Updates the toolbar badges. A connected tab shows ON or REC. Other tabs show the number of connected tabs, as does a
 * connected tab briefly after each navigation.
 */
export function showBadges(): void {
  const all = connectedTabs();
  show(all.length > 0 ? String(all.length) : '', all.some(recordingOf) ? COLOURS.recording : COLOURS.connected);
  for (const tab of all) {
    if (recordingOf(tab)) show('REC', COLOURS.recording, tab.tabId);
    else show('ON', COLOURS.connected, tab.tabId);
  }
}

export function clearBadge(tabId: number): void {
  // Null resets the tab to the global badge text. The type definitions do not allow null.
  chrome.action.setBadgeText({ text: null as unknown as string, tabId }).catch(() => undefined);
  showBadges();
}
