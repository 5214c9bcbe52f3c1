// An exported HAR as text to read. Each entry's line is noted as it is written, so no body can pass for an entry.
import { z } from 'zod';

export interface Layout {
  readonly text: string;
  /** The 0-based line of each entry's opening brace, by the entry's index in the capture. */
  readonly lines: ReadonlyMap<number, number>;
}

const INDENT = '  ';
/** Entries are the items of `log.entries`. */
const ENTRY_DEPTH = 3;
export const ENTRY_COLUMN: number = ENTRY_DEPTH * INDENT.length;
/** What lies deeper stays on one line, or its indentation could outgrow it a thousandfold. */
const MAX_DEPTH = 10;
/** JSON allows these raw, but editors and language servers disagree on which end a line, and some reorder text. */
const MISLEADING = /[\u0085\u2028\u2029\p{Bidi_Control}]/gu;

const exported = z.object({ log: z.looseObject({ entries: z.array(z.unknown()) }) });
const indexed = z.object({ _harken: z.object({ index: z.int() }) });

const compact = (value: unknown): string =>
  JSON.stringify(value).replace(MISLEADING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The comment goes first in the log, to say that this is only a part of the capture. */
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
