// Translates an RE2 regex into Postgres's dialect, to be run with `~` under the C collation. Each character and class
// becomes an explicit set with both cases, so that the database's locale cannot affect the result.
import { RE2JS } from 're2js';
import { FilterError } from './filter-error.ts';

const MAX_REPEAT = 255;
const CLASS = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]`;
const ESCAPE = String.raw`\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)`;
const TOKEN = new RegExp(
  String.raw`\\Q.*?(?:\\E|$)|\(\?P?<\w+>|\(\?[imsU-]*[:)]|(?:[*+?]|\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\})\??|${CLASS}|${ESCAPE}|.`,
  'gsu',
);
const ANCHORS: Record<string, string> = { '\\A': '^', '\\z': '$', '\\b': '\\y', '\\B': '\\Y', '^': '^', $: '$' };
const LINE_ANCHORS: Record<string, string> = { '^': '^|(?<=\\n)', $: '$|(?=\\n)' };

interface Program {
  readonly inst: { readonly runes: ArrayLike<number> }[];
}

/** Returns the ranges of code points that one character or class matches. They are read from RE2's compiled program. */
function rangesOf(atom: string, flags: string): [number, number][] {
  // Adding NUL as an alternative makes even a single letter compile to ranges. NUL never occurs in stored text.
  const prog = RE2JS.compile(`(?${flags}:${atom})|(?${flags}:\\x00)`).re2().prog as Program;
  const runes = Array.from(prog.inst.find((instruction) => instruction.runes.length > 0)?.runes ?? []);
  const ranges = runes.flatMap((low, at): [number, number][] =>
    at % 2 === 0 ? [[Math.max(low, 1), runes[at + 1] ?? low]] : [],
  );
  return ranges.filter(([low, high]) => low <= high);
}

function character(code: number): string {
  const plain = code < 0x80 ? String.fromCharCode(code) : '';
  return /^[a-z\d]$/i.test(plain) ? plain : `\\U${code.toString(16).padStart(8, '0')}`;
}

function setOf(atom: string, flags: string): string {
  const ranges = rangesOf(atom, flags).map(([low, high]) =>
    low === high ? character(low) : `${character(low)}-${character(high)}`,
  );
  return ranges.length === 0 ? '[^\\u0000-\\U0010ffff]' : `[${ranges.join('')}]`;
}

function withFlags(flags: string, token: string): string {
  const [set = '', cleared = ''] = token.slice(2, -1).split('-');
  return ['i', 'm', 's'].filter((flag) => (flags + set).includes(flag) && !cleared.includes(flag)).join('');
}

function repeat(token: string): string {
  if (token.match(/\d+/g)?.some((count) => Number(count) > MAX_REPEAT)) {
    throw new FilterError(`a regex may repeat at most ${MAX_REPEAT} times: write {${MAX_REPEAT}} more than once.`);
  }
  // Drop the `?` of a lazy repeat. It changes where a match ends, but not whether there is a match.
  return token.length > 1 ? token.replace(/\?$/, '') : token;
}

/** Translates a regex for Postgres. `source` must be valid RE2. */
export function toPosix(source: string): string {
  const outer: string[] = [];
  let flags = 'i';
  let posix = '';
  for (const [token] of source.matchAll(TOKEN)) {
    const anchor = (flags.includes('m') ? LINE_ANCHORS[token] : undefined) ?? ANCHORS[token];
    if (anchor) posix += `(?:${anchor})`;
    else if (token === '|') posix += token;
    else if (/^[*+?]|^\{\d/.test(token)) posix += repeat(token);
    else if (token.startsWith('\\Q')) {
      for (const literal of token.slice(2).replace(/\\E$/, '')) posix += setOf(RE2JS.quote(literal), flags);
    } else if (token === ')') {
      flags = outer.pop() ?? flags;
      posix += token;
    } else if (token.startsWith('(')) {
      if (!token.endsWith(')')) {
        posix += '(?:';
        outer.push(flags);
      }
      if (/^\(\?[imsU-]*[:)]$/.test(token)) flags = withFlags(flags, token);
    } else posix += setOf(token, flags);
  }
  return posix;
}
