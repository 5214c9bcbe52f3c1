// Collects the bodies of one request or response of an operation, by media type.

import type { Json } from '../../base/json.ts';
import { hasContent, headerValue, type Side } from '../../http/entry.ts';
import { essenceOf } from '../../http/mime.ts';
import { type Schema, schemaOf } from '../../models/shape/json-schema.ts';
import { addSample, emptyShape, parseSample, type Shape, type ShapeBudget } from '../../models/shape/shape.ts';
import { FILE, Fields, type Pair } from './fields.ts';

const MAX_TYPES = 20;
const MEDIA_TYPE = /^[\w.+-]{1,60}\/[\w.+-]{1,100}$/;
const PART =
  /^content-disposition: *form-data; *name="([^"\r\n]*)"(; *filename)?.*\r\n(?:.+\r\n){0,5}\r\n(.{0,200})/gim;

interface Media {
  json?: Shape;
  form?: Fields;
  hasText?: boolean;
}

function mediaTypeOf({ mimeType, headers }: Side): string | undefined {
  const type = essenceOf(mimeType || (headerValue(headers, 'content-type') ?? null));
  // Chrome writes x-unknown when there was no type.
  return MEDIA_TYPE.test(type) && !type.startsWith('x-unknown') ? type : undefined;
}

/**
 * Parses a body as JSON. An object or array is accepted under any media type, because JSON is often sent as text/plain.
 */
export function jsonSampleOf(side: Side): Json | undefined {
  const { body } = side;
  if (body.state !== 'text') return undefined;
  const type = mediaTypeOf(side) ?? '';
  if (/ndjson|jsonl|json-seq/.test(type)) return undefined;
  return type.includes('json') || /^\s*[[{]/.test(body.text) ? parseSample(body.text) : undefined;
}

function formOf({ body }: Side, type: string): Iterable<Pair> | undefined {
  if (type === 'application/x-www-form-urlencoded' && body.state === 'text') return new URLSearchParams(body.text);
  if (type !== 'multipart/form-data' || !hasContent(body)) return undefined;
  const text = body.state === 'text' ? body.text : body.bytes.toString('latin1');
  return Array.from(text.matchAll(PART), ([, name = '', file, value = '']): Pair => [name, file ? FILE : value]);
}

function schemaOfMedia({ json, form, hasText }: Media): Schema | undefined {
  if (json) return schemaOf(json);
  if (!form) return hasText ? { type: 'string' } : undefined;
  const fields = form.list();
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}

export class Content {
  /** The number of messages that had a body, even if the capture does not contain it. */
  count = 0;
  readonly #media = new Map<string, Media>();

  add(side: Side, budget: ShapeBudget): void {
    if (side.body.state === 'empty') return;
    const json = jsonSampleOf(side);
    const fallback = json === undefined ? 'application/octet-stream' : 'application/json';
    const type = mediaTypeOf(side) ?? (hasContent(side.body) ? fallback : undefined);
    if (type === undefined) return;
    this.count += 1;
    const media = this.#media.get(type) ?? {};
    if (this.#media.size < MAX_TYPES) this.#media.set(type, media);
    const form = json === undefined ? formOf(side, type) : undefined;
    if (json !== undefined) {
      media.json ??= emptyShape();
      addSample(media.json, json, budget);
    } else if (form) {
      media.form ??= new Fields();
      media.form.add(form, budget);
    } else if (side.body.state === 'text' && !type.endsWith('json')) {
      media.hasText = true;
    }
  }

  describe(): Record<string, { schema?: Schema }> | undefined {
    if (this.count === 0) return undefined;
    return Object.fromEntries(Array.from(this.#media, ([type, media]) => [type, { schema: schemaOfMedia(media) }]));
  }
}
