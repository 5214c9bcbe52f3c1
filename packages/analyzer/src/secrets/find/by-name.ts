// Finds secrets by name in a text of any format. After it finds a secret name, the surrounding syntax shows where the
// value is.

import { matchAt } from '../../base/scan.ts';
import { isBareName } from '../code/bare-names.ts';
import type { Layer } from '../escapes.ts';
import type { Search } from '../search.ts';
import { readArgument, readCall, readLiteral, readSibling } from './literals.ts';
import { readElement, readLabel, readNamedTag } from './markup.ts';
import type { Progress, SyntaxReader } from './name-match.ts';
import { readLine, readParameter, readPart } from './parameters.ts';

const READERS: readonly SyntaxReader[] = [
  readPart,
  readElement,
  readLiteral,
  readParameter,
  readNamedTag,
  readLabel,
  readSibling,
  readArgument,
  readCall,
  readLine,
];

const MAX_NAME = 80;
/** Matches the rest of a name. In `session[password]`, the brackets are part of the name. */
const NAME_REST = /[\w.\u00c0-\u1fff\u3040-\ud7ff-]*(?:\]?\[\w{0,30}\]){0,4}/y;
const QUOTED_REST = /\]?(?: [\w-]{1,20}){0,3}:?(["'])/y;
const STRING_OPENS = /\s{0,40}[:=]\s{0,40}["']/y;
const QUOTED_START = /(?<=(["'](?:[\w.-]{1,20}(?:[ :/$[]|\]\[)){0,3}[$@:#]?))/y;

function isNameCharacter(code: number): boolean {
  const letter = code | 0x20;
  if (code >= 0xc0) return code < 0x2000 || (code >= 0x3040 && code < 0xd800);
  return (
    (letter >= 0x61 && letter <= 0x7a) ||
    (code >= 0x30 && code <= 0x39) ||
    code === 0x5f ||
    code === 0x2d ||
    code === 0x2e
  );
}

/**
 * Returns the significant end of a dotted name. For `window.config.apiKey` that is the last part, but `api.key` and
 * `token.value` need the last two.
 */
function lastPart(name: string): string {
  const dot = name.lastIndexOf('.');
  const last = name.slice(dot + 1);
  return /^(?:key|id|value|code)$/i.test(last) ? name.slice(name.lastIndexOf('.', dot - 1) + 1) : last;
}

/** Checks one name and claims its value if it is a secret. Returns the position at which to continue searching. */
function readName(search: Search, layer: Layer, progress: Progress, nameStart: number, nameEnd: number): number {
  const { text, names } = search;
  let start = nameStart;
  let end = nameEnd;
  let name = text.slice(start, end);
  const closing = matchAt(QUOTED_REST, text, end);
  const opening = closing && matchAt(QUOTED_START, text, start)?.[1];
  const quoted = Boolean(opening && closing && opening[0] === closing[1]);
  if (quoted && opening && closing) {
    start -= opening.length;
    end += closing[0].length;
    name = text.slice(start + 1, end - 1);
  }
  const inCode = search.inCode(start);
  if (inCode && !quoted && isBareName(text, start, end)) return nameEnd;
  const rule = names.ruleFor(inCode && name.includes('.') ? lastPart(name) : name);
  if (!rule) return nameEnd;
  const read = { start: nameStart, end: nameEnd };
  search.readAt.push(read);
  // A quoted name was already handled in the first layer that showed it. In deeper layers, the quotes around its value
  // may no longer be balanced.
  if (quoted && !layer.reveals(start, end + 2)) return nameEnd;
  // The same applies to a string in code, whose name has no quotes.
  const opens = !quoted && matchAt(STRING_OPENS, text, end);
  if (opens && inCode && !layer.reveals(start, end + opens[0].length)) return nameEnd;
  // In binary data, a name as short as `pw` occurs by chance.
  if (search.format === 'binary' && end - start < 6 && /[^\t-~]/.test(text.slice(Math.max(start - 8, 0), end + 4)))
    return nameEnd;
  const nameMatch = {
    search,
    progress,
    name,
    rule,
    start,
    end,
    quoted,
    before: text.slice(Math.max(start - MAX_NAME, 0), start),
  };
  for (const reader of READERS) {
    const next = reader(nameMatch);
    if (next === undefined) continue;
    read.end = Math.max(next, nameEnd);
    return next;
  }
  return nameEnd;
}

export function findByName(search: Search, layer: Layer): void {
  const { text, names } = search;
  const progress: Progress = { containerEnd: 0, tagEnd: 0 };
  names.stems.forEach(text, search.candidates, (stem) => {
    let start = stem;
    while (start > 0 && isNameCharacter(text.charCodeAt(start - 1)) && stem - start < MAX_NAME) start -= 1;
    const end = stem + (matchAt(NAME_REST, text, stem)?.[0].length ?? 0);
    return end - start < MAX_NAME ? readName(search, layer, progress, start, end) : end;
  });
}
