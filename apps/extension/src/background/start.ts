import { connectedTabs, tabs } from '../connection/connected-tabs.ts';
import { loadPairing } from '../connection/pairing.ts';
import { noteLogged, notePicked } from '../connection/reports.ts';
import { restore } from '../connection/session-storage.ts';
import type { PageMessage, PopupCall } from '../messages.ts';
import { showBadges } from '../recording/badge.ts';
import { resumeRecordings } from '../recording/recorders.ts';
import { type Engine, setEngine } from './engine.ts';
import { noteUserInput } from './navigation-guard.ts';
import { answerPopup } from './popup-calls.ts';
import { connectToService } from './service.ts';
import { disconnect, noteCommit, noteMove } from './tabs.ts';

/**
 * After a restart, numbering skips ahead by this much, which is more than the worker can have used since its last save.
 */
const UNSAVED_NUMBERS = 10_000;

async function wake(): Promise<void> {
  const [stored] = await Promise.all([restore(), loadPairing()]);
  for (const tab of connectedTabs()) tab.lastNumber += UNSAVED_NUMBERS;
  resumeRecordings(stored);
  showBadges();
  connectToService();
}

function handlePageMessage(message: PageMessage, tabId: number | undefined): void {
  const tab = tabs[tabId ?? -1];
  if (!tab) return;
  if ('picked' in message) notePicked(tab, message.picked);
  else if ('personActed' in message) noteUserInput(tab);
  else noteLogged(tab, message.logged);
}

/**
 * Starts the background worker. Listeners are added synchronously, because only those can wake a suspended worker. Each
 * listener waits for the returned promise, so events stay in order.
 */
export function start(engine: Engine): Promise<void> {
  setEngine(engine);
  const ready = wake();
  const later = (act: () => unknown): void => void ready.then(act);
  chrome.tabs.onUpdated.addListener((tabId, change) => later(() => noteMove(tabId, change)));
  chrome.tabs.onRemoved.addListener((tabId) => later(() => disconnect(tabId, 'the tab was closed first')));
  chrome.webNavigation.onCommitted.addListener((details) => later(() => details.frameId === 0 && noteCommit(details)));
  chrome.runtime.onStartup.addListener(() => later(connectToService));
  chrome.alarms.onAlarm.addListener(() => later(connectToService));
  void chrome.alarms.create('listen', { periodInMinutes: 0.5 });
  chrome.runtime.onMessage.addListener((message: unknown, sender, respond) => {
    const isPopup = sender.url?.startsWith(chrome.runtime.getURL('popup.html')) ?? false;
    if (isPopup) later(() => answerPopup(message as PopupCall).then(respond));
    else later(() => handlePageMessage(message as PageMessage, sender.tab?.id));
    return isPopup;
  });
  return ready;
}
