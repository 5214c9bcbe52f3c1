// Holds a steered tab's requests for pages, and each of their redirects, until `mayLoad` has decided.
import type { Tab } from '../background/connected-tabs.ts';
import { isRunningCommand, mayLoad } from '../background/navigation-guard.ts';

type Listener = Parameters<typeof chrome.webRequest.onBeforeRequest.addListener>[0];

const listeners = new Map<number, Listener>();

export function forgetGuard(tabId: number): void {
  const listener = listeners.get(tabId);
  if (listener) chrome.webRequest.onBeforeRequest.removeListener(listener);
  listeners.delete(tabId);
}

export function guard(tab: Tab): Promise<void> {
  if (listeners.has(tab.tabId)) return Promise.resolve();
  /** A request keeps its id through redirects, which may come after the command has given up waiting. */
  let commanded: string | undefined;
  const decide = async ({ requestId, url, originUrl }: chrome.webRequest.OnBeforeRequestDetails): Promise<object> => {
    if (isRunningCommand(tab)) commanded = requestId;
    return { cancel: !(await mayLoad(tab, url, () => originUrl === undefined && requestId !== commanded)) };
  };
  // Firefox waits for a listener's promise, which Chrome's types do not know.
  const listener = decide as unknown as Listener;
  listeners.set(tab.tabId, listener);
  const filter: chrome.webRequest.RequestFilter = { urls: ['<all_urls>'], tabId: tab.tabId, types: ['main_frame'] };
  chrome.webRequest.onBeforeRequest.addListener(listener, filter, ['blocking']);
  return Promise.resolve();
}
