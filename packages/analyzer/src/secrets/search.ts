import type { Candidates, Span } from '../base/fast-pattern.ts';
import type { Kind } from '../base/handles.ts';
import type { NameRules } from './names.ts';
import type { LearnedSecret } from './vault.ts';

/** Describes where a text comes from, which decides how its syntax is read. */
export interface TextContext {
  /** `script` is JavaScript. `code` is any other code, such as a style sheet, a source map or a source file. */
  readonly format: 'url' | 'form' | 'decoded pairs' | 'script' | 'code' | 'markup' | 'text' | 'binary';
  /** True if a server wrote the text. A secret name may then be followed by a label or an error message. */
  readonly received: boolean;
  /** True if the text is part of a sign-in, where even a plain word under the name `token` is a credential. */
  readonly signsIn?: boolean;
  /** The values in the text that their context has already shown to be secrets. */
  readonly knownFromContext?: readonly LearnedSecret[];
}

/** The position of a value, and the kind of escapes that its surrounding syntax uses. */
export interface Place {
  readonly start: number;
  readonly end: number;
  readonly escapes?: '%' | '\\' | '&';
  /** True in a URL or form, where ambiguous names such as `code` and `key` are more likely to hold secrets. */
  readonly isParameter?: boolean;
  readonly quote?: [number, number];
}

/** A secret that a search found, with its position in the text. */
export interface FoundSecret {
  start: number;
  end: number;
  readonly kind: Kind;
  /** The value with the escapes of its surrounding syntax decoded. */
  readonly value: string;
  /**
   * True if the value is so common that its other occurrences must stay, so that it is replaced only at this position.
   */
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
export interface Search extends TextContext {
  readonly text: string;
  readonly names: NameRules;
  /** The only positions where a name or a shape can begin. Without them, the whole text is searched. */
  readonly candidates?: Candidates;
  /**
   * Where a reader began, up to where the search went on. A value can reach any distance, so the next layer is read at
   * these places again.
   */
  readonly readAt: Span[];
  readonly found: FoundSecret[];
  inCode(position: number): boolean;
}
