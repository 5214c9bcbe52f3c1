// Manages the connection to the service, from the pairing request until the browser is unpaired.
import { type BrowserState, endPairing, getSetupStatus, NOT_PAIRED, reportTargets } from '@harken/contract';
import { createClient } from '@harken/contract/client';
import { connectedTabs } from '../connection/connected-tabs.ts';
import { callWithLink, newPairing, pairing, setPairing, socketUrl } from '../connection/pairing.ts';
import { reportSoon } from '../connection/reports.ts';
import { StateSocket } from '../connection/socket.ts';
import { showBadges } from '../recording/badge.ts';
import { stopRecordings, syncRecordings } from '../recording/recorders.ts';
import { runCommand } from './commands.ts';
import { engine } from './engine.ts';
import { disconnect } from './tabs.ts';

const APPROVAL_MS = 10 * 60_000;

let socket: StateSocket<BrowserState> | undefined;

export const isOnline = (): boolean => socket?.isOnline ?? false;

async function clearPairing(): Promise<void> {
  socket?.close();
  socket = undefined;
  stopRecordings();
  await setPairing(undefined);
  await Promise.all(connectedTabs().map(({ tabId }) => disconnect(tabId)));
}

/** Connects to the service, or retries immediately if a reconnect is pending. */
export function connectToService(): void {
  if (socket || !pairing) return socket?.reconnectNow();
  const { service, secret } = pairing;
  let isFresh = true;
  socket = new StateSocket<BrowserState>(socketUrl(service, reportTargets, secret), {
    longestWait: () => (connectedTabs().length > 0 || !pairing?.account ? 2000 : 20_000),
    onClose(code) {
      isFresh = true;
      const isAwaited = pairing && !pairing.account && Date.now() - pairing.askedAt < APPROVAL_MS;
      if (code === NOT_PAIRED && !isAwaited) void clearPairing();
    },
    onState({ project, email, recordings, commands }) {
      if (pairing && pairing.account?.project.name !== project.name)
        void setPairing({ ...pairing, account: { project, email } });
      // Report after every connect, because the service may still list tabs from before the browser was closed.
      if (isFresh) reportSoon(0);
      isFresh = false;
      syncRecordings(service, recordings);
      showBadges();
      for (const command of commands) void runCommand(command);
    },
  });
}

/** Extracts the service's base URL. Users may paste the URL of any dashboard page, or of the MCP endpoint. */
function serviceAt(address: string): string {
  const written = /^https?:\/\//i.test(address.trim()) ? address.trim() : `https://${address.trim()}`;
  if (!URL.canParse(written)) throw new Error("That is not a valid address. Copy the address from Harken's dashboard.");
  const { origin, pathname } = new URL(written);
  return origin + pathname.replace(/\/(?:projects|captures|mcp)(?:\/.*)?$|\/+$/, '');
}

export async function pair(address: string): Promise<void> {
  const service = serviceAt(address);
  await createClient({ baseUrl: service }).call(getSetupStatus, {}, { signal: AbortSignal.timeout(10_000) });
  await clearPairing();
  const asked = await newPairing(service);
  await setPairing(asked);
  connectToService();
  await chrome.tabs.create({ url: `${service}/pair/${engine.name}/${asked.key}` });
}

export async function unpair(): Promise<void> {
  const ended = pairing;
  await clearPairing();
  // Ignore a failure. Even if the service is unreachable, the browser has already deleted its secret.
  if (ended) void callWithLink(ended.service, endPairing, { link: ended.secret }).catch(() => undefined);
}
