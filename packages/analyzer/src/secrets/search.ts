import type { Kind } from '../base/handles.ts';
import type { Names } from './names.ts';
import type { Learned } from './vault.ts';

/** Describes where a text comes from, which decides how its syntax is read. */
export interface Setting {
  /** `script` is JavaScript. `code` is any other code, such as a style sheet, a source map or a source file. */
  readonly format: 'url' | 'form' | 'decoded pairs' | 'script' | 'code' | 'markup' | 'text' | 'binary';
  /** True if a server wrote the text. A secret name may then be followed by a label or an error message. */
  readonly received: boolean;
  /** True if the text is part of a sign-in, where even a plain word under the name `token` is a credential. */
  readonly signsIn?: boolean;
  /** The values in the text that their context has already shown to be secrets. */
  readonly given?: readonly Learned[];
}

export interface Found {
  start: number;
  end: number;
  readonly kind: Kind;
  /** The value with the escapes of its surrounding syntax decoded. */
  readonly value: string;
  /** True if the value is too ordinary to be swept, so that it is replaced only at this position. */
  local?: boolean;
  /** True if the value is inside another secret. It is swept from other texts, but needs no handle of its own here. */
  readonly inner?: boolean;
  /**
   * For an unquoted number, the position of its key's closing quote. The handle that replaces the number needs the same
   * quotes.
   */
  quote?: [number, number];
}

/** The state of one search for secrets in one text. */
export interface Search extends Setting {
  readonly text: string;
  readonly names: Names;
  readonly found: Found[];
  inCode(position: number): boolean;
}

/** Runs a sticky or global regex from a position. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/**
 * Returns the position of the quote that closes the string that starts at `open`. If the text is truncated, it returns
 * the text's length.
 */
export function stringEnd(text: string, open: number): number {
  const quote = text.charCodeAt(open);
  for (let at = open + 1; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code === quote) return at;
    if (code === 0x5c) at += 1;
  }
  return text.length;
}
