import type { Kind } from '../handles.ts';
import type { Names } from '../names.ts';
import type { Learned } from '../vault.ts';

/** Where a text stands, which decides how its syntax is read. */
export interface Setting {
  /** `script` is JavaScript. `code` is any other: a style sheet, a source map or a source file. */
  readonly format: 'url' | 'form' | 'decoded pairs' | 'script' | 'code' | 'markup' | 'text' | 'binary';
  /** A server wrote it, so a secret's name may be followed by a label or a complaint. */
  readonly received: boolean;
  /** It is part of a sign-in, where even a plain word under the name `token` is a credential. */
  readonly signsIn?: boolean;
  /** The values in it that the rest of the exchange has shown to be secrets. */
  readonly given?: readonly Learned[];
}

export interface Found {
  start: number;
  end: number;
  readonly kind: Kind;
  /** As its reader would get it, with the escapes of its surroundings off. */
  readonly value: string;
  /** Too ordinary to be replaced anywhere but here. */
  local?: boolean;
  /** Stands inside another secret. It is swept from other places, and needs no handle here. */
  readonly inner?: boolean;
  /** For a bare number: where its key's closing quote is, since the handle needs quotes like it. */
  quote?: [number, number];
}

/** One look through one text. */
export interface Search extends Setting {
  readonly text: string;
  readonly names: Names;
  readonly found: Found[];
  inCode(position: number): boolean;
}

/** Runs a sticky pattern at a position. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/** The position of the quote that closes the string opening at `open`, or the end of a text cut short. */
export function stringEnd(text: string, open: number): number {
  const quote = text.charCodeAt(open);
  for (let at = open + 1; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code === quote) return at;
    if (code === 0x5c) at += 1;
  }
  return text.length;
}
