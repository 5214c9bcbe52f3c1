// Builders for entries and HAR files, which keep tests short.

import type { JsonObject } from './base/json.ts';
import type { DiagnosisOptions } from './diagnosis/engine.ts';
import type { Diagnosis } from './diagnosis/finding.ts';
import { diagnoseEntries, inMemory } from './diagnosis/whole-file.ts';
import { harText } from './generate/har/har-file.ts';
import type { Body, Entry } from './http/entry.ts';
import type { EntryWithTraits } from './http/traits.ts';
import { Capture, type CaptureOptions } from './import/capture.ts';
import { bufferSource } from './import/file/source.ts';
import type { Secret } from './secrets/text-redactor.ts';

export interface EntrySketch {
  url?: string;
  method?: string;
  status?: number;
  time?: number | null;
  /** The start time, in milliseconds after the start of the capture. */
  at?: number;
  sent?: Record<string, string>;
  received?: Record<string, string>;
  post?: string;
  postType?: string;
  /** The response body. A Buffer is written as base64. */
  body?: string | Buffer;
  type?: string;
  /** `fields`, `request` and `response` are merged into the HAR entry, its request and its response. */
  fields?: JsonObject;
  request?: JsonObject;
  response?: JsonObject;
}

function headers(fields: Record<string, string> = {}): JsonObject[] {
  return Object.entries(fields).map(([name, value]) => ({ name, value }));
}

export function entry(sketch: EntrySketch = {}): JsonObject {
  const {
    url = 'https://api.shop.test/ping',
    status = 200,
    time = 20,
    post,
    body = '',
    type = 'application/json',
  } = sketch;
  const text = typeof body === 'string' ? { text: body } : { text: body.toString('base64'), encoding: 'base64' };
  return {
    startedDateTime: new Date(Date.UTC(2026, 2, 2, 10) + (sketch.at ?? 0)).toISOString(),
    time,
    request: {
      method: sketch.method ?? (post === undefined ? 'GET' : 'POST'),
      url,
      httpVersion: 'HTTP/1.1',
      headers: headers(sketch.sent),
      postData: post === undefined ? undefined : { mimeType: sketch.postType ?? 'application/json', text: post },
      ...sketch.request,
    },
    response: {
      status,
      httpVersion: 'HTTP/1.1',
      headers: headers(sketch.received),
      content: { size: Buffer.byteLength(body), mimeType: type, ...text },
      ...sketch.response,
    },
    timings: { wait: time },
    ...sketch.fields,
  };
}

export function har(entries: JsonObject[], log: JsonObject = {}): string {
  return JSON.stringify({ log: { version: '1.2', creator: { name: 'fixture', version: '1' }, ...log, entries } });
}

export interface Loaded {
  readonly capture: Capture;
  readonly rows: EntryWithTraits[];
  readonly entries: Entry[];
  readonly secrets: Secret[];
  /** Returns the capture as an exported HAR file. */
  readonly exported: () => Promise<string>;
}

/** Imports and redacts a whole file in memory. */
export async function load(file: string | Buffer, options: Partial<CaptureOptions> = {}): Promise<Loaded> {
  const secrets: Secret[] = [];
  const source = bufferSource(Buffer.from(file));
  const capture = await Capture.open(source, {
    key: Buffer.alloc(32, 1),
    ...options,
  });
  const rows: EntryWithTraits[] = [];
  for await (const item of capture.entries((secret) => secrets.push(secret))) rows.push(item);
  const entries = rows.map((item) => item.entry);
  async function exported(): Promise<string> {
    const facts = new Map(secrets.map((secret) => [secret.handle, secret.facts]));
    let text = '';
    for await (const part of harText({
      batches: [entries],
      factsOf: () => Promise.resolve(facts),
      log: () => capture.log,
      events: () => capture,
      version: '0',
    }))
      text += part;
    return text;
  }
  return { capture, rows, entries, secrets, exported };
}

export function textOfBody(body: Body | undefined): string {
  if (body?.state === 'binary') return body.bytes.toString('latin1');
  return body?.state === 'text' ? body.text : '';
}

export async function diagnose(file: string | Buffer, options?: DiagnosisOptions): Promise<Diagnosis> {
  const { rows, secrets, capture } = await load(file);
  const facts = new Map(secrets.map((secret) => [secret.handle, secret.facts]));
  return diagnoseEntries(rows.map(inMemory), facts, { ...options, events: capture.events, test: capture.test });
}
