// A wrapper around `chrome.debugger` that adds the types of the DevTools protocol.
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import type { Tab } from '../connection/connected-tabs.ts';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

/** Identifies a tab or, with `sessionId`, one of its out-of-process frames or workers. */
export interface Session {
  readonly tabId: number;
  readonly sessionId?: string;
}

export type Listeners = {
  readonly [Name in keyof Events]?: (event: Events[Name][0], tab: Tab, session: Session) => unknown;
};

export async function send<Name extends keyof Commands>(
  { tabId, sessionId }: Session,
  name: Name,
  ...[parameters]: Commands[Name]['paramsType']
): Promise<Commands[Name]['returnType']> {
  const result: unknown = await chrome.debugger.sendCommand({ tabId, sessionId }, name, { ...parameters });
  return result as Commands[Name]['returnType'];
}
