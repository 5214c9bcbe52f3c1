// Runs the service's commands (evaluate and navigate) in a connected tab.
import type { Command, Outcome } from '@harken/contract';
import { connectedTabs, type Tab, tabs } from '../connection/connected-tabs.ts';
import { noteOutcome } from '../connection/reports.ts';
import { messageOf, originOf } from '../text.ts';
import { waitUntil, withTimeout } from '../timers.ts';
import { engine } from './engine.ts';
import { LeavingError, requireAllowed, runGuarded } from './navigation-guard.ts';
import { noteMove } from './tabs.ts';

const GONE: Outcome = { error: 'target_gone', text: '' };

async function evaluate(tab: Tab, expression: string, timeout: number): Promise<Outcome> {
  if (!tab.scriptsFor) return { error: 'scripts_off', text: '' };
  const outcome = await withTimeout(timeout, engine.evaluate(tab, tab.scriptsFor, expression, timeout));
  return (
    outcome ?? {
      error: 'script_failed',
      text: `The script did not finish within ${timeout} ms, or the page is showing a dialog.`,
    }
  );
}

type Destination = Extract<Command, { type: 'navigate' }>['to'];

async function go(tab: Tab, to: Destination): Promise<void> {
  if (to === 'reload') requireAllowed(tab, (await chrome.tabs.get(tab.tabId)).url ?? '');
  else if (typeof to === 'object') requireAllowed(tab, new URL(to.url).href);
  if (to === 'reload') await chrome.tabs.reload(tab.tabId);
  else if (typeof to === 'string') await engine.traverse(tab, to === 'back' ? -1 : 1);
  // The service checks the scheme too. A `javascript:` URL would run as a script.
  else if (/^https?:/i.test(to.url) && originOf(new URL(to.url).href))
    await chrome.tabs.update(tab.tabId, { url: to.url });
  else throw new Error('The URL must start with http or https.');
}

async function navigate(tab: Tab, to: Destination, timeout: number): Promise<Outcome> {
  const { onCommitted, onHistoryStateUpdated, onReferenceFragmentUpdated, onErrorOccurred } = chrome.webNavigation;
  const moves = [onCommitted, onHistoryStateUpdated, onReferenceFragmentUpdated];
  const seen = { hasMoved: false, error: '' };
  const onMove = ({ tabId, frameId }: { tabId: number; frameId: number }): void => {
    if (tabId === tab.tabId && frameId === 0) seen.hasMoved = true;
  };
  const onError = ({ tabId, frameId, error }: { tabId: number; frameId: number; error: string }): void => {
    if (tabId === tab.tabId && frameId === 0) seen.error = error;
  };
  for (const event of moves) event.addListener(onMove);
  onErrorOccurred.addListener(onError);
  try {
    await go(tab, to);
    const isLoaded = await waitUntil(
      timeout,
      async () => (seen.hasMoved || seen.error !== '') && (await chrome.tabs.get(tab.tabId)).status === 'complete',
    );
    noteMove(tab.tabId, await chrome.tabs.get(tab.tabId));
    if (seen.hasMoved)
      return { type: 'string', text: isLoaded ? '' : `The page was still loading after ${timeout} ms.` };
    return { error: 'not_navigated', text: seen.error || `No page loaded within ${timeout} ms.` };
  } finally {
    for (const event of moves) event.removeListener(onMove);
    onErrorOccurred.removeListener(onError);
  }
}

export async function runCommand(command: Command): Promise<void> {
  const tab = connectedTabs().find(({ target }) => target === command.target);
  if (!tab) return noteOutcome(command.id, GONE);
  const [running, error] =
    command.type === 'evaluate'
      ? [() => evaluate(tab, command.expression, command.timeout), 'script_failed' as const]
      : [() => navigate(tab, command.to, command.timeout), 'not_navigated' as const];
  const outcome = await runGuarded(tab, running).catch(
    (cause: unknown): Outcome => ({
      error: cause instanceof LeavingError ? 'leaving_off' : error,
      text: messageOf(cause),
    }),
  );
  noteOutcome(command.id, tabs[tab.tabId] === tab ? outcome : GONE);
}
