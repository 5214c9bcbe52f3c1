// Pauses a steered tab's requests for pages, and each of their redirects, until `mayLoad` has decided.
import type { Tab } from '../background/connected-tabs.ts';
import { isRunningCommand, mayLoad } from '../background/navigation-guard.ts';
import { persisted, saveSoon } from '../background/session-storage.ts';
import { type Listeners, send } from './protocol.ts';

interface Guard {
  readonly topFrame: string;
  /** The page has asked to go somewhere, and that request has not been seen yet. */
  hasPageAsked?: boolean;
  /** Neither a command nor the page began the navigation that is under way. */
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
    // The page tells of its wish from another process, so that news may come after the request.
    const mayGo =
      !isTop || (await mayLoad(tab, request.url, () => state.isFromBrowser === true && !state.hasPageAsked));
    // An aborted request leaves the tab on its page. Either call fails if the tab has gone elsewhere meanwhile.
    await (mayGo
      ? send(session, 'Fetch.continueRequest', { requestId })
      : send(session, 'Fetch.failRequest', { requestId, errorReason: 'Aborted' })
    ).catch(() => undefined);
  },
};
