// Extracts the usage reports from a language model's reply, whether it was streamed or not.

import { isObject, type JsonObject, objectOf, objectsOf } from '../../base/json.ts';
import type { Body, Entry } from '../../http/entry.ts';
import { parseJsonBody } from '../../http/json-body.ts';

export interface Reply {
  /** The usage reports. Each is billed separately, and has the shape of a reply that was not streamed. */
  readonly reports: JsonObject[];
  /** True if the stream ended before its final count, so that the reports are too low. */
  readonly isCutShort: boolean;
}

export function objectsIn(body: Body): JsonObject[] {
  return body.state === 'text' ? objectsOf(parseJsonBody(body.text)) : [];
}

const reportsUsage = (part: JsonObject): boolean => isObject(part.usage) || isObject(part.usageMetadata);

/** Merges an Anthropic stream. It reports input tokens at the start, and output tokens as running totals. */
function anthropicStream(start: JsonObject, parts: JsonObject[]): Reply {
  const deltas = parts.filter((part) => part.type === 'message_delta' && reportsUsage(part));
  const counts = [start, ...deltas].flatMap(({ usage }) => Object.entries(objectOf(usage)));
  const usage = Object.fromEntries(counts.filter(([, count]) => count !== null));
  return { reports: [{ ...start, usage }], isCutShort: deltas.length === 0 };
}

export function replyOf({ response, messages }: Entry): Reply {
  const bodies = messages.filter(({ direction }) => direction === 'receive').map(({ body }) => body);
  const streamed = bodies.flatMap(objectsIn);
  return streamed.length > 0 ? replyIn(streamed, true) : replyIn(objectsIn(response.body), false);
}

/** `parts` are the events of a stream, or the objects in a body. */
export function replyIn(parts: JsonObject[], areEvents: boolean): Reply {
  const start = parts.find(({ type }) => type === 'message_start');
  if (start) return anthropicStream(objectOf(start.message), parts);
  // OpenAI's Responses API ends with one event that contains the whole reply. A realtime socket has one such event for
  // each turn.
  const turns = parts.map((part) => objectOf(part.response)).filter(reportsUsage);
  if (turns.length > 0) return { reports: turns, isCutShort: false };
  // Chat completions report usage once, at the end. Gemini repeats a running total, and sets `finishReason` when it is
  // done.
  const last = parts.findLast(reportsUsage);
  const candidates = parts.flatMap((part) => objectsOf(part.candidates));
  const isStream = areEvents || parts.length > 1;
  return {
    reports: last ? [last] : [],
    isCutShort: isStream && candidates.length > 0 && !candidates.some(({ finishReason }) => finishReason),
  };
}
