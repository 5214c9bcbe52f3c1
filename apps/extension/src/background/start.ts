import type { PageNews, PopupCall } from '../messages.ts';
import { resumeRecordings } from '../recording/recorders.ts';
import { showBadges } from './badge.ts';
import { connectedTabs, tabs } from './connected.ts';
import { type Engine, setEngine } from './engine.ts';
import { notePersonActed } from './leaving.ts';
import { recall } from './memory.ts';
import { loadPairing } from './pairing.ts';
import { answerPopup } from './popup-calls.ts';
import { noteLogged, notePicked } from './reports.ts';
import { listen } from './service.ts';
import { disconnect, noteCommit, noteMove } from './tabs.ts';

/** More than a worker can have given out after its last save. */
const UNSAVED_NUMBERS = 10_000;

async function wake(): Promise<void> {
  const [stored] = await Promise.all([recall(), loadPairing()]);
  for (const tab of connectedTabs()) tab.lastNumber += UNSAVED_NUMBERS;
  resumeRecordings(stored);
  showBadges();
  listen();
}

function takeNews(news: PageNews, tabId: number | undefined): void {
  const tab = tabs[tabId ?? -1];
  if (!tab) return;
  if ('picked' in news) notePicked(tab, news.picked);
  else if ('personActed' in news) notePersonActed(tab);
  else noteLogged(tab, news.logged);
}

/**
 * Adds its listeners at once, since only those wake a suspended worker. Each waits for the promise that this gives, and
 * so events keep their order.
 */
export function start(engine: Engine): Promise<void> {
  setEngine(engine);
  const ready = wake();
  const later = (act: () => unknown): void => void ready.then(act);
  chrome.tabs.onUpdated.addListener((tabId, change) => later(() => noteMove(tabId, change)));
  chrome.tabs.onRemoved.addListener((tabId) => later(() => disconnect(tabId, 'the tab was closed first')));
  chrome.webNavigation.onCommitted.addListener((details) => later(() => details.frameId === 0 && noteCommit(details)));
  chrome.runtime.onStartup.addListener(() => later(listen));
  chrome.alarms.onAlarm.addListener(() => later(listen));
  void chrome.alarms.create('listen', { periodInMinutes: 0.5 });
  chrome.runtime.onMessage.addListener((message: unknown, sender, respond) => {
    const isPopup = sender.url?.startsWith(chrome.runtime.getURL('popup.html')) ?? false;
    if (isPopup) later(() => answerPopup(message as PopupCall).then(respond));
    else later(() => takeNews(message as PageNews, sender.tab?.id));
    return isPopup;
  });
  return ready;
}
