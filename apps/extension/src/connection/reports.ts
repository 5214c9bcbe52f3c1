// Sends the service a report with the connected tabs, their console entries, the elements that the user selected, and
// command results. If sending fails, the retry builds a new report from current data.
import {
  type BrowserReport,
  type LoggedMessage,
  logged,
  type Outcome,
  type PickedElement,
  picked,
  reportTargets,
} from '@harken/contract';
import type { Unnumbered } from '../messages.ts';
import { truncate } from '../text.ts';
import { sleep } from '../timers.ts';
import { connectedTabs, type Tab } from './connected-tabs.ts';
import { callWithLink, isService, pairing } from './pairing.ts';
import { isRefusal } from './refusals.ts';
import { noteHeaders, readStorage, secretHints } from './secret-hints.ts';
import { persisted, saveSoon } from './session-storage.ts';

const LINGER_MS = 100;
const RETRY_MS = 1000;
/** These limits are in characters. */
const LENGTHS = { text: 32_000, line: 2000, report: 300_000, waiting: 1_000_000 };
/** Queue no more items than the service keeps. */
const WAITING = { console: 1000, selections: 50 };

const waiting = persisted('reports', { outcomes: [] as BrowserReport['outcomes'] });
let [dueAt, isSending] = [Number.POSITIVE_INFINITY, false];
let timer: ReturnType<typeof setTimeout> | undefined;

export function reportSoon(ms: number = LINGER_MS): void {
  saveSoon();
  if (Date.now() + ms >= dueAt) return;
  dueAt = Date.now() + ms;
  if (!isSending) schedule();
}

/**
 * Call this when a new secret may have been seen. The report sends it as a hint, and the service sweeps it from the
 * stored data.
 */
export function reportHintsSoon(): void {
  if (connectedTabs().length > 0) reportSoon(1000);
}

export function noteSent(place: string, headers: [string, string][]): void {
  if (noteHeaders(place, headers)) reportHintsSoon();
}

const sizeOf = ({ text, stack = [] }: LoggedMessage): number => 200 + text.length + stack.join().length;

/**
 * Queues a console entry. The entry is validated, because in Firefox a page can forge the messages of the injected
 * script.
 */
export function noteLogged(tab: Tab, entry: Unnumbered<LoggedMessage>): void {
  const { data } = logged.safeParse({ ...entry, number: ++tab.lastNumber });
  if (!data) return;
  const line = (text: string): string => truncate(text, LENGTHS.line);
  const { text, location, stack } = data;
  tab.console.push({
    ...data,
    text: truncate(text, LENGTHS.text),
    location: location && line(location),
    stack: stack?.slice(0, 30).map(line),
  });
  if (tab.console.length > WAITING.console) tab.console.shift();
  reportSoon();
}

export function notePicked(tab: Tab, selection: Unnumbered<PickedElement>): void {
  const { data } = picked.safeParse({ ...selection, number: ++tab.lastNumber });
  if (data) tab.selections = [...tab.selections, data].slice(-WAITING.selections);
  reportSoon(0);
}

export function noteOutcome(command: string, outcome: Outcome): void {
  waiting.outcomes.push({ command, outcome: { ...outcome, text: truncate(outcome.text, LENGTHS.text) } });
  reportSoon(0);
}

/** Drops the oldest console entries if the queue is too large, which happens while the service is unreachable. */
function trimConsole(tab: Tab): void {
  let room = LENGTHS.waiting;
  const newestDropped = tab.console.findLastIndex((entry) => (room -= sizeOf(entry)) < 0);
  tab.console.splice(0, newestDropped + 1);
}

function nextReport(): BrowserReport {
  const outcomes = waiting.outcomes.slice(0, 8);
  let room = LENGTHS.report;
  const targets = connectedTabs().map((tab) => {
    trimConsole(tab);
    const updates = [...tab.console, ...tab.selections].sort((a, b) => a.number - b.number);
    let last = 0;
    for (const each of updates) {
      if (room <= 0) break;
      last = each.number;
      room -= JSON.stringify(each).length;
    }
    const isTaken = ({ number }: { number: number }): boolean => number <= last;
    return {
      id: tab.target,
      title: truncate(tab.title, LENGTHS.line),
      // Remove the fragment from dashboard URLs, because invite and upload links have their secret codes there.
      url: truncate(isService(tab.url) ? tab.url.replace(/#.*/s, '') : tab.url, 4 * LENGTHS.line),
      allowsScripts: tab.scriptsFor !== undefined,
      console: tab.console.filter(isTaken),
      selections: tab.selections.filter(isTaken),
    };
  });
  return { targets, outcomes, hints: secretHints() };
}

function forgetSent({ targets, outcomes }: BrowserReport): void {
  const sent = new Set(targets.flatMap((target) => [...target.console, ...target.selections]));
  waiting.outcomes.splice(0, outcomes.length);
  for (const tab of connectedTabs()) {
    tab.console = tab.console.filter((entry) => !sent.has(entry));
    tab.selections = tab.selections.filter((selection) => !sent.has(selection));
  }
  saveSoon();
}

const hasUpdates = (tab: Tab): boolean => tab.console.length + tab.selections.length + waiting.outcomes.length > 0;

async function send(): Promise<void> {
  if (!pairing?.account) return;
  const { service, secret: link } = pairing;
  const withUpdates = connectedTabs().filter((tab) => hasUpdates(tab) && !isService(tab.url));
  await Promise.all(withUpdates.map(({ tabId }) => readStorage(tabId)));
  const report = nextReport();
  try {
    await callWithLink(service, reportTargets, { link }, JSON.stringify(report));
  } catch (error) {
    if (!isRefusal(error)) return sleep(RETRY_MS).then(() => reportSoon(0));
  }
  forgetSent(report);
  if (waiting.outcomes.length > 0 || connectedTabs().some(hasUpdates)) reportSoon();
}

function schedule(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    [dueAt, isSending] = [Number.POSITIVE_INFINITY, true];
    void send().finally(() => {
      isSending = false;
      if (Number.isFinite(dueAt)) schedule();
    });
  }, dueAt - Date.now());
}
