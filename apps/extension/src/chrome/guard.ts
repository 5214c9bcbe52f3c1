// Pauses a guarded tab's page requests, including each redirect, until `mayLoad` has allowed or blocked them.

import { isRunningCommand, mayLoad } from '../background/navigation-guard.ts';
import type { Tab } from '../connection/connected-tabs.ts';
import { persisted, saveSoon } from '../connection/session-storage.ts';
import { type Listeners, send } from './protocol.ts';

interface Guard {
  readonly topFrame: string;
  /** True if the page has started a navigation whose request has not been seen yet. */
  hasPageAsked?: boolean;
  /** True if the current navigation was started neither by a command nor by the page. */
  isFromBrowser?: boolean;
}

const guards: Record<number, Guard> = persisted('guards', {});

export function forgetGuard(tabId: number): void {
  delete guards[tabId];
}

export async function guard({ tabId }: Tab): Promise<void> {
  if (guards[tabId]) return;
  const [{ frameTree }] = await Promise.all([
    send({ tabId }, 'Page.getFrameTree'),
    send({ tabId }, 'Page.enable', {}),
    send({ tabId }, 'Fetch.enable', { patterns: [{ resourceType: 'Document' }] }),
  ]);
  guards[tabId] ??= { topFrame: frameTree.frame.id };
}

export const guardListeners: Listeners = {
  'Page.frameRequestedNavigation'({ frameId, disposition }, { tabId }) {
    const state = guards[tabId];
    if (state?.topFrame === frameId && disposition === 'currentTab') state.hasPageAsked = true;
    saveSoon();
  },

  async 'Fetch.requestPaused'({ requestId, frameId, request, redirectedRequestId }, tab, session) {
    const state = guards[tab.tabId];
    const isTop = state?.topFrame === frameId;
    if (isTop && !redirectedRequestId)
      Object.assign(state, { isFromBrowser: !state.hasPageAsked && !isRunningCommand(tab), hasPageAsked: false });
    // `hasPageAsked` is checked again, because the page's event comes from another process and may arrive after the
    // request.
    const mayGo =
      !isTop || (await mayLoad(tab, request.url, () => state.isFromBrowser === true && !state.hasPageAsked));
    // Aborting the request keeps the tab on its current page. Either call fails if the tab has navigated in the
    // meantime.
    await (mayGo
      ? send(session, 'Fetch.continueRequest', { requestId })
      : send(session, 'Fetch.failRequest', { requestId, errorReason: 'Aborted' })
    ).catch(() => undefined);
  },
};
