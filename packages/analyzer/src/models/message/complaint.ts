// Extracts a server's own words about a failure, from a JSON body, a page or plain text.
import { clip } from '../../base/clip.ts';
import { isObject, type Json, parseJson, textOf } from '../../base/json.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import { type Meaning, meaningOf } from './meaning.ts';

const MAX_FIELDS = 4;
const MAX_TEXT = 240;
const LIST_OF_ERRORS = [
  'errors',
  'detail',
  'details',
  'violations',
  'issues',
  'fieldErrors',
  'invalid-params',
  'error',
];

export interface Complaint {
  /** The words to quote. They are empty if the server gave none. */
  readonly text: string;
  readonly meaning?: Meaning;
  /** The fields that the server refused, each with its reason. */
  readonly fields: readonly (readonly [name: string, reason: string])[];
}

function namedError(item: Json): [string, string][] {
  if (!isObject(item)) return [];
  const place = item.field ?? item.loc ?? item.path ?? item.param ?? item.property ?? item.name ?? item.instancePath;
  const name = Array.isArray(place) ? textOf(place.at(-1)) : textOf(place);
  const reason = textOf(item.message ?? item.msg ?? item.reason ?? item.defaultMessage ?? item.code);
  return name && reason ? [[name, reason]] : [];
}

/** Reads the two usual forms of validation errors: a list of objects, and a map from each field to its problems. */
function fieldErrors(json: Json | undefined, isErrorList = false): [string, string][] {
  if (Array.isArray(json)) return json.flatMap(namedError);
  if (!isObject(json)) return [];
  const nested = isErrorList
    ? []
    : LIST_OF_ERRORS.flatMap((name) => fieldErrors(json[name], name === 'errors' || name === 'fieldErrors'));
  if (nested.length > 0) return nested;
  return Object.entries(json).flatMap(([name, value]): [string, string][] => {
    const reason = Array.isArray(value) ? value[0] : isErrorList && value;
    return typeof reason === 'string' && !/^(?:non_field_)?errors?$|^messages?$/i.test(name) ? [[name, reason]] : [];
  });
}

export function complaintOf(text: string, context = ''): Complaint {
  return { text: clip(text, MAX_TEXT), meaning: meaningOf(text) ?? meaningOf(context), fields: [] };
}

/** Returns what a response with an error status, or an error page, says. */
export function complaintIn(entry: DiagnosisEntry): Complaint {
  const { page, status, body } = entry;
  // Only the start of a page's main text counts, because menus and help texts mention all sorts of things.
  if (page) return complaintOf(page.errorText, `${page.title} ${page.isShort || status >= 500 ? page.mainText : ''}`);
  const isRefusedInput = status === 400 || status === 422 || status === 409;
  const fields = isRefusedInput ? fieldErrors(parseJson(body)).slice(0, MAX_FIELDS) : [];
  if (fields.length === 0)
    return complaintOf(
      entry.message ?? '',
      status >= 500 && /error|exception|trace/i.test(body.slice(0, 1000)) ? body.slice(0, 1000) : '',
    );
  const text = fields.map(([name, reason]) => `${clip(name, 40)}: ${clip(reason, 80)}`).join(' ');
  return { text, meaning: meaningOf(text) === 'csrf' ? 'csrf' : 'field', fields };
}
