// Extracts the strings of a small body or a query, each with the name that is closest to it.
import { isObject, type Json, parseJson } from '../../base/json.ts';
import { unescapeAs } from '../escapes.ts';

export interface Field {
  /** The name is empty for a string that is identified only by its position. */
  readonly name: string;
  readonly value: string;
}

/** A longer text is searched only by name and shape, because sign-in requests are small. */
export const LONGEST_READ = 65_536;
/** The number of fields is limited, because each one that is a secret causes a search of the whole text. */
const MAX_FIELDS = 200;
const MAX_DEPTH = 12;
const PART =
  /form-data;\s*name="([^"\r\n]*)"(?![^\r\n]*filename)[^\r\n]*(?:\r?\n[^\r\n]+)*\r?\n\r?\n([^\r\n]*)\r?\n--/g;
/** Matches an element that contains text, with the `name` element that XML-RPC puts before a struct member. */
const ELEMENT =
  /(?:<name>([^<]{1,200})<\/name>\s{0,200}(?:<value>\s{0,200})?)?<(?:[\w-]+:)?([\w.-]+)(?: [^<>]{0,300})?>(?:<!\[CDATA\[(.{0,500}?)\]\]>|([^<]+))<\//g;
/**
 * Matches the framing around JSON. Socket.IO, SockJS and Google add a few characters before it, and SignalR adds one
 * after it.
 */
const FRAMING = /^(?:\)\]\}'\s*|[\d:a]{0,12}(?:\/[\w/-]*,\d*)?)(?=[[{])|\p{Cc}$/gu;

function* stringsOf(value: Json | undefined, name: string, depth: number): Generator<Field> {
  if (depth > MAX_DEPTH) return;
  if (Array.isArray(value)) for (const item of value) yield* stringsOf(item, name, depth + 1);
  else if (isObject(value)) for (const [key, item] of Object.entries(value)) yield* stringsOf(item, key, depth + 1);
  else if (typeof value === 'string') {
    const inner = /^[[{]/.test(value) ? parseJson(value) : undefined;
    if (inner === undefined) yield { name, value };
    else yield* stringsOf(inner, name, depth + 1);
  }
}

export function queryFields(query: string): Field[] {
  const pairs = query.length > LONGEST_READ ? [] : [...new URLSearchParams(query)];
  return pairs.flatMap(([name, value]) => [...stringsOf(value, name, 0)]).slice(0, MAX_FIELDS);
}

function allFieldsOf(text: string): Field[] {
  const json = parseJson(text.replace(FRAMING, ''));
  if (json !== undefined) return [...stringsOf(json, '', 0)];
  if (text.startsWith('--')) return Array.from(text.matchAll(PART), ([, name = '', value = '']) => ({ name, value }));
  if (/^\s*</.test(text))
    return Array.from(text.matchAll(ELEMENT), ([, member, element = '', data, value = '']) => ({
      name: member ?? element,
      value: data ?? unescapeAs('&', value),
    })).filter(({ value }) => value.trim() !== '');
  if (/^[^\s=]+=(?!=*$)/.test(text)) return queryFields(text);
  return /\n./.test(text) ? [] : [{ name: '', value: text.trim() }];
}

export function bodyFields(text: string): Field[] {
  return text.length > LONGEST_READ ? [] : allFieldsOf(text).slice(0, MAX_FIELDS);
}
