// Pretty-prints an exported HAR file. Each entry's line is recorded while writing, so text in a body can never be
// mistaken for an entry.
import { z } from 'zod';

export interface Layout {
  readonly text: string;
  /** Maps each entry's index in the capture to the 0-based line of its opening brace. */
  readonly lines: ReadonlyMap<number, number>;
}

const INDENT = '  ';
/** The nesting depth of the items of `log.entries`. */
const ENTRY_DEPTH = 3;
export const ENTRY_COLUMN: number = ENTRY_DEPTH * INDENT.length;
/** Deeper values are written on one line. Otherwise the indentation could be a thousand times larger than the data. */
const MAX_DEPTH = 10;
/**
 * JSON allows these characters unescaped, but editors and language servers disagree about which of them end a line, and
 * some of them reorder text.
 */
const MISLEADING = /[\u0085\u2028\u2029\p{Bidi_Control}]/gu;

const exported = z.object({ log: z.looseObject({ entries: z.array(z.unknown()) }) });
const indexed = z.object({ _harken: z.object({ index: z.int() }) });

const compact = (value: unknown): string =>
  JSON.stringify(value).replace(MISLEADING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Formats a HAR file. `comment` is placed at the start of the log, to say that this is only part of the capture. */
export function layOut(har: string, comment?: string): Layout {
  const { entries, ...rest } = exported.parse(JSON.parse(har)).log;
  const written: string[] = [];
  const lines = new Map<number, number>();

  const write = (value: unknown, depth: number, name: string, comma: string): void => {
    const indent = INDENT.repeat(depth);
    const members = typeof value === 'object' && value !== null && depth < MAX_DEPTH ? Object.entries(value) : [];
    if (members.length === 0) return void written.push(indent + name + compact(value) + comma);
    const isList = Array.isArray(value);
    written.push(indent + name + (isList ? '[' : '{'));
    for (const [position, [key, member]] of members.entries()) {
      if (value === entries) lines.set(indexed.parse(member)._harken.index, written.length);
      write(member, depth + 1, isList ? '' : `${compact(key)}: `, position < members.length - 1 ? ',' : '');
    }
    written.push(indent + (isList ? ']' : '}') + comma);
  };

  write({ log: { ...(comment && { _comment: comment }), ...rest, entries } }, 0, '', '');
  return { text: `${written.join('\n')}\n`, lines };
}
