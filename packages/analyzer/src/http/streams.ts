// Defines the requests that stay open by design. Their duration says nothing about a server's speed.

import type { Entry } from './entry.ts';
import { isEventStream } from './mime.ts';
import type { Traits } from './traits.ts';

const POLLING = /long.?poll|\bpoll(?:ing)?\b|socket\.io|sockjs|signalr|cometd/i;
/**
 * Matches words that suggest polling. Ordinary URLs have them too, so they count only for a request that was held open.
 */
const STREAMING = /subscri|stream|listen|watch|events|updates|changes|notifications|[?&](?:wait|timeout)=/i;
const HELD_OPEN_MS = 10_000;

/** Returns whether an entry is a WebSocket, an event stream, or audio or video. The api has the same test in SQL. */
export function isStream(traits: Pick<Traits, 'websocket' | 'resourceType'>, mimeType: string | null): boolean {
  return traits.websocket || /^(?:eventsource|media)$/.test(traits.resourceType) || isEventStream(mimeType);
}

/**
 * Returns whether an entry is a WebSocket or an event stream. Unlike `isStream`, this leaves out audio and video, and
 * needs no traits, so it can be used before redaction.
 */
export function isMessageStream({ status, url, response }: Entry): boolean {
  return status === 101 || url.startsWith('ws') || isEventStream(response.mimeType);
}

/** Guesses from its URL whether a request is a long poll. Only a diagnosis uses this guess, to avoid false findings. */
export function isLongPoll(url: string, path: string, duration: number): boolean {
  return POLLING.test(path) || (duration >= HELD_OPEN_MS && STREAMING.test(url));
}
