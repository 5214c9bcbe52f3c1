import { createParser } from 'eventsource-parser';
import { epochTime, parseInstant } from '../../../base/dates.ts';
import { type Json, type JsonObject, numberOf, objectOf, objectsOf, parseJson, textOf } from '../../../base/json.ts';
import type { Body, Entry, Message } from '../../../http/entry.ts';
import { isEventStream } from '../../../http/mime.ts';
import { type BodyContext, readBody } from './body.ts';

const BINARY_FRAME = 2;

async function payload(message: JsonObject, base64: boolean, context: BodyContext): Promise<Body> {
  // Chrome's sanitized export removes the data of events.
  if (message.data === undefined || message.data === null) return { state: 'not captured' };
  const content = { text: message.data, encoding: base64 ? 'base64' : message._encoding };
  return (await readBody(content, context))?.body ?? { state: 'empty' };
}

function timeOf({ time }: JsonObject): number | null {
  return epochTime(numberOf(time)) ?? parseInstant(time)?.time ?? null;
}

/** Chrome lists a socket's error among its frames, although no such frame was sent. */
const isErrorFrame = ({ type }: JsonObject): boolean => type === 'error';

export function errorFrames(frames: Json | undefined): JsonObject[] {
  return objectsOf(frames).filter(isErrorFrame);
}

/** Parses the frames that Playwright's zip stores in an attachment, one JSON object per line. */
export function framesOfLines(text: string): JsonObject[] {
  return text
    .split('\n')
    .map((line) => objectOf(parseJson(line)))
    .filter((frame) => 'opcode' in frame);
}

export async function readFrames(frames: JsonObject[], context: BodyContext): Promise<Message[]> {
  const messages: Message[] = [];
  for (const frame of frames) {
    if (isErrorFrame(frame)) continue;
    const written = numberOf(frame.opcode) ?? 1;
    const opcode = Number.isInteger(written) && written >= 0 && written < 16 ? written : 1;
    const body = await payload(frame, opcode === BINARY_FRAME, context);
    const direction = /^sen[dt]$/i.test(textOf(frame.type)) ? 'send' : 'receive';
    messages.push({ direction, time: timeOf(frame), opcode, eventName: null, eventId: null, body });
  }
  return messages;
}

function event(name: string | undefined, id: string | undefined, time: number | null, body: Body): Message {
  return { direction: 'receive', time, opcode: null, eventName: name || 'message', eventId: id || null, body };
}

export async function readEvents(raw: JsonObject, context: BodyContext): Promise<Message[]> {
  const messages: Message[] = [];
  for (const item of objectsOf(raw._eventSourceMessages)) {
    messages.push(
      event(textOf(item.eventName), textOf(item.eventId), timeOf(item), await payload(item, false, context)),
    );
  }
  return messages;
}

/** Parses the events of a stream that the exporter kept only as a response body. */
function eventsOfBody(text: string): Message[] {
  const messages: Message[] = [];
  const parser = createParser({
    onEvent({ event: name, id, data }) {
      messages.push(
        event(textOf(name), textOf(id), null, data === '' ? { state: 'empty' } : { state: 'text', text: data }),
      );
    },
  });
  parser.feed(`${text}\n\n`);
  return messages;
}

/** Returns the events in a redacted entry's response body, if the body is an event stream. */
export function eventsIn({ response: { body, mimeType } }: Entry): Message[] {
  return body.state === 'text' && isEventStream(mimeType) ? eventsOfBody(body.text) : [];
}
