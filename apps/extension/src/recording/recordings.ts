import type { RecorderState } from '@harken/analyzer/recorder';
import type { Tab } from '../background/connected-tabs.ts';
import { persisted } from '../background/session-storage.ts';
import type { StateSocket } from '../background/socket.ts';
import type { Outbox, Recording } from './outbox.ts';

/** By capture. The last one that closed stays, for the popup's link. */
export const recordings: Record<string, Recording> = persisted('recordings', {});
export const running = new Map<string, { outbox: Outbox; socket: StateSocket<RecorderState>; isDraining: boolean }>();

export const outboxOf = (capture: string): Outbox | undefined => running.get(capture)?.outbox;

/** The one that takes the tab's new requests. */
export function recordingOf(tab: Tab): Recording | undefined {
  return Object.values(recordings).find(
    ({ state, target }) => state === 'open' && (target ?? tab.target) === tab.target,
  );
}
