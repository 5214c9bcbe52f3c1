// What a model's reply says about itself, whether it came whole or as a stream.
import { parseJsonBody } from '../body/json-body.ts';
import type { Body, Entry } from '../entry.ts';
import { isObject, type JsonObject, objectOf, objectsOf } from '../json.ts';

export interface Reply {
  /** Each is billed by itself, and has the shape of a reply that was not streamed. */
  readonly reports: JsonObject[];
  /** The stream stopped before its final count, so the reports understate it. */
  readonly isCutShort: boolean;
}

export function objectsIn(body: Body): JsonObject[] {
  return body.state === 'text' ? objectsOf(parseJsonBody(body.text)) : [];
}

const reportsUsage = (part: JsonObject): boolean => isObject(part.usage) || isObject(part.usageMetadata);

/** Anthropic counts the input as a stream starts, and the output in running totals. */
function anthropicStream(start: JsonObject, parts: JsonObject[]): Reply {
  const deltas = parts.filter((part) => part.type === 'message_delta' && reportsUsage(part));
  const counts = [start, ...deltas].flatMap(({ usage }) => Object.entries(objectOf(usage)));
  const usage = Object.fromEntries(counts.filter(([, count]) => count !== null));
  return { reports: [{ ...start, usage }], isCutShort: deltas.length === 0 };
}

export function replyOf({ response, messages }: Entry): Reply {
  const bodies = messages.filter(({ direction }) => direction === 'receive').map(({ body }) => body);
  const streamed = bodies.flatMap(objectsIn);
  const parts = streamed.length > 0 ? streamed : objectsIn(response.body);

  const start = parts.find(({ type }) => type === 'message_start');
  if (start) return anthropicStream(objectOf(start.message), parts);
  // OpenAI's Responses API ends with one event that holds the whole reply, and a realtime socket has one for each turn.
  const turns = parts.map((part) => objectOf(part.response)).filter(reportsUsage);
  if (turns.length > 0) return { reports: turns, isCutShort: false };
  // Chat completions report once, at the end. Gemini repeats a running total, and says when it has finished.
  const last = parts.findLast(reportsUsage);
  const candidates = parts.flatMap((part) => objectsOf(part.candidates));
  const isStream = streamed.length > 0 || parts.length > 1;
  return {
    reports: last ? [last] : [],
    isCutShort: isStream && candidates.length > 0 && !candidates.some(({ finishReason }) => finishReason),
  };
}
