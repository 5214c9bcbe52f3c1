import { useEffect, useState } from 'react';
import type { PopupCall, View } from '../messages.ts';

const POLL_MS = 500;

export interface Background {
  readonly view: View;
  /**
   * The tabs of this window, and the connected tabs of other windows. The list is read in the popup and is never sent
   * anywhere.
   */
  readonly tabs: readonly chrome.tabs.Tab[];
  readonly problem: string | undefined;
  readonly isBusy: boolean;
  readonly call: (call: PopupCall) => Promise<void>;
}

async function sendToBackground(call: PopupCall): Promise<Pick<Background, 'view' | 'tabs'>> {
  const view = await chrome.runtime.sendMessage<PopupCall, View>(call);
  const [all, { id: here }] = await Promise.all([chrome.tabs.query({}), chrome.windows.getCurrent()]);
  const tabs = all.filter(({ id, windowId }) => windowId === here || view.connected.some(({ tabId }) => tabId === id));
  const rank = ({ active, windowId }: chrome.tabs.Tab): number => Number(!(active && windowId === here));
  return { view, tabs: tabs.toSorted((a, b) => rank(a) - rank(b)) };
}

/** Polls the background script for its state. Returns undefined until the first response. */
export function useBackground(): Background | undefined {
  const [seen, setSeen] = useState<Pick<Background, 'view' | 'tabs'>>();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  useEffect(() => {
    const poll = (): void => void sendToBackground({ type: 'look' }).then(setSeen);
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const call = async (made: PopupCall): Promise<void> => {
    setBusy(true);
    const answer = await sendToBackground(made).finally(() => setBusy(false));
    setSeen(answer);
    setProblem(answer.view.problem);
  };
  return seen && { ...seen, problem, isBusy, call };
}
