// Pauses a guarded tab's page requests, including each redirect, until `mayLoad` has allowed or blocked them.

import { isRunningCommand, mayLoad } from '../background/navigation-guard.ts';
import type { Tab } from '../connection/connected-tabs.ts';

type Listener = Parameters<typeof chrome.webRequest.onBeforeRequest.addListener>[0];

const listeners = new Map<number, Listener>();

export function forgetGuard(tabId: number): void {
  const listener = listeners.get(tabId);
  if (listener) chrome.webRequest.onBeforeRequest.removeListener(listener);
  listeners.delete(tabId);
}

export function guard(tab: Tab): Promise<void> {
  if (listeners.has(tab.tabId)) return Promise.resolve();
  /**
   * Remember the id of the request that a command started. Its redirects have the same id, and may arrive after the
   * command has timed out.
   */
  let commanded: string | undefined;
  const decide = async ({ requestId, url, originUrl }: chrome.webRequest.OnBeforeRequestDetails): Promise<object> => {
    if (isRunningCommand(tab)) commanded = requestId;
    return { cancel: !(await mayLoad(tab, url, () => originUrl === undefined && requestId !== commanded)) };
  };
  // Firefox lets a blocking listener return a promise, but Chrome's types do not.
  const listener = decide as unknown as Listener;
  listeners.set(tab.tabId, listener);
  const filter: chrome.webRequest.RequestFilter = { urls: ['<all_urls>'], tabId: tab.tabId, types: ['main_frame'] };
  chrome.webRequest.onBeforeRequest.addListener(listener, filter, ['blocking']);
  return Promise.resolve();
}
