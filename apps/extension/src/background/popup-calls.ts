// Handles the user's actions in the popup. This is the only way to connect a tab, allow scripts or allow a tab to leave
// its site.
import { changeBrowserRecording, pairingCode, startBrowserRecording } from '@harken/contract';
import { connectedTabs, tabs } from '../connection/connected-tabs.ts';
import { callWithLink, pairing } from '../connection/pairing.ts';
import type { PopupCall, View } from '../messages.ts';
import { recordingViews, stopRecording } from '../recording/recorders.ts';
import { messageOf } from '../text.ts';
import { connectToService, isOnline, pair, unpair } from './service.ts';
import { allowLeaving, allowScripts, connect, disconnect } from './tabs.ts';

async function pick(tabId: number): Promise<void> {
  if (!tabs[tabId]) return;
  await chrome.scripting.executeScript({ target: { tabId }, files: ['/picker.js'] });
  await chrome.tabs.update(tabId, { active: true });
}

async function act(call: PopupCall): Promise<unknown> {
  const { service = '', secret: link = '' } = pairing ?? {};
  switch (call.type) {
    case 'look':
      return connectToService();
    case 'pair':
      return pair(call.address);
    case 'unpair':
      return unpair();
    case 'connect':
      return connect(call.tabId);
    case 'disconnect':
      return disconnect(call.tabId);
    case 'pick':
      return pick(call.tabId);
    case 'scripts':
      return allowScripts(call.tabId, call.origin);
    case 'leaving':
      return allowLeaving(call.tabId, call.isAllowed);
    case 'record':
      return callWithLink(service, startBrowserRecording, { link, bodies: call.bodies });
    case 'stop':
      return stopRecording(call.capture);
    default:
      return callWithLink(service, changeBrowserRecording, { link, id: call.capture, bodies: call.bodies });
  }
}

function pairingView(): View['pairing'] {
  if (!pairing) return undefined;
  const { service, key, account } = pairing;
  return {
    service,
    code: pairingCode(key),
    isOnline: isOnline(),
    account: account && {
      project: account.project.name,
      email: account.email,
      page: `${service}/projects/${account.project.id}/browser`,
    },
  };
}

export async function answerPopup(call: PopupCall): Promise<View> {
  const problem = await act(call).then(() => undefined, messageOf);
  return {
    pairing: pairingView(),
    connected: connectedTabs().map(({ tabId, origin, scriptsFor, mayLeave }) => ({
      tabId,
      origin,
      scriptsFor,
      mayLeave,
    })),
    recordings: recordingViews(),
    problem,
  };
}
