import type { RecorderState } from '@harken/analyzer/recorder';
import type { Tab } from '../connection/connected-tabs.ts';
import { persisted } from '../connection/session-storage.ts';
import type { StateSocket } from '../connection/socket.ts';
import type { Outbox, Recording } from './outbox.ts';

/** The recordings, keyed by capture id. The most recently closed one is kept, so that the popup can link to it. */
export const recordings: Record<string, Recording> = persisted('recordings', {});
export const running = new Map<string, { outbox: Outbox; socket: StateSocket<RecorderState>; isDraining: boolean }>();

export const outboxOf = (capture: string): Outbox | undefined => running.get(capture)?.outbox;

/** Returns the recording that receives this tab's new requests, if there is one. */
export function recordingOf(tab: Tab): Recording | undefined {
  return Object.values(recordings).find(
    ({ state, target }) => state === 'open' && (target ?? tab.target) === tab.target,
  );
}
