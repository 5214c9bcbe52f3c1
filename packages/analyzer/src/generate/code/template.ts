// A template is captured text with a placeholder for each handle. A placeholder says how the secret must be escaped at
// that position.

import { ENCODED_TWICE, HANDLE, identityOf, kindOf } from '../../base/handles.ts';
import { parseJson } from '../../base/json.ts';
import { stringEnd } from '../../base/scan.ts';
import { unescapeAs } from '../../secrets/escapes.ts';

/** A way to escape a secret. `bare` is like `url`, but leaves `+`, `/` and `=` unescaped. */
export type Encoding = 'url' | 'bare' | 'json' | 'xml' | 'cookie';
export type Syntax = Encoding | 'multipart' | 'plain';

export interface Placeholder {
  readonly handle: string;
  readonly variable: string;
  /** The encodings to apply, innermost first. A token inside JSON inside a form field has `json`, then `url`. */
  readonly encodings: readonly Encoding[];
  readonly isEncodedTwice: boolean;
}

export type Template = readonly (string | Placeholder)[];

const MAX_NESTING = 4;
const PLACEHOLDER = new RegExp(`(${HANDLE.source}(?:${ENCODED_TWICE})?)`);

export const isPlaceholder = (part: string | Placeholder): part is Placeholder => typeof part !== 'string';

export function guessSyntax(text: string): Syntax {
  if (/^\s*[[{]/.test(text) && parseJson(text) !== undefined) return 'json';
  return /^(?:[a-z][a-z\d+.-]*:\/)?\/\S*$/i.test(text) ? 'url' : 'plain';
}

function* jsonStrings(text: string): Generator<string> {
  for (let start = text.indexOf('"'); start >= 0; ) {
    const end = stringEnd(text, start);
    yield text.slice(start + 1, end);
    start = text.indexOf('"', end + 1);
  }
}

/** Returns the decoded values inside a text. Returns undefined for a syntax that has no nested values. */
function valuesIn(text: string, syntax: Syntax): string[] | undefined {
  if (syntax === 'json') return Array.from(jsonStrings(text), (value) => unescapeAs('\\', value));
  if (syntax === 'multipart') return text.split(/\r\n(?:\r\n|--)/);
  if (syntax !== 'url') return undefined;
  // The text before the first `=` or `?` is a name or a path. The added space prevents it from being treated as a
  // nested URL.
  return text.split(/[?&#]/).flatMap((pair) => {
    const equals = pair.includes('=') ? pair.indexOf('=') : pair.length;
    return [` ${pair.slice(0, equals)}`, unescapeAs('%', pair.slice(equals + 1))];
  });
}

/** Returns the encodings of each handle in a text, in order. */
function encodingsIn(text: string, syntax: Syntax, depth: number): Encoding[][] {
  const own = syntax === 'plain' || syntax === 'multipart' ? [] : [syntax];
  const count = text.match(HANDLE)?.length ?? 0;
  const inner = (count > 0 && depth < MAX_NESTING ? valuesIn(text, syntax) : undefined)
    ?.filter((value) => value.includes('REDACTED_'))
    .flatMap((value) => {
      const nested = guessSyntax(value);
      // A nested URL without a query of its own adds no second layer of percent-encoding.
      return encodingsIn(
        value,
        nested === 'url' && syntax === 'url' && !value.includes('?') ? 'plain' : nested,
        depth + 1,
      );
    });
  // The counts differ if broken syntax hid a handle or decoding produced a new one. Then use only the outer encoding.
  return inner?.length === count
    ? inner.map((encodings) => [...encodings, ...own])
    : Array.from({ length: count }, () => own);
}

export function templateFrom(text: string, syntax: Syntax): Template {
  const found = encodingsIn(text, syntax, 0);
  return text
    .split(PLACEHOLDER)
    .map((part, position): string | Placeholder => {
      if (position % 2 === 0) return part;
      const handle = part.replace(ENCODED_TWICE, '');
      const encodings = found[(position - 1) / 2] ?? [];
      const lacksLayer = handle !== part && encodings.filter((encoding) => encoding === 'url').length < 2;
      return {
        handle,
        isEncodedTwice: handle !== part,
        variable: `${kindOf(handle).replaceAll('-', '_')}_${identityOf(handle)}`.toUpperCase(),
        encodings: lacksLayer ? ['url', ...encodings] : encodings,
      };
    })
    .filter((part) => part !== '');
}

/** Returns the template as text, with a handle for each placeholder. */
export function textOfTemplate(template: Template): string {
  return template.map((part) => (isPlaceholder(part) ? part.handle : part)).join('');
}
