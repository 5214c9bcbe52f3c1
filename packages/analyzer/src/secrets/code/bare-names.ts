// Most secret names in code are plain identifiers, as in `keys.length` or `token = next()`. This rules them out cheaply. It
// must let through everything that a reader in `find` could claim a value from, which a property test checks.

/** Matches a string or container that is assigned to the name or passed to it, or the end of a label. */
const VALUE_AFTER = /\]?\s{0,40}(?:(?:: ?\w{1,20} =|:=?|=>?)\s{0,200}[bu]?["'`[{]|\(\s{0,40}["'`])|:?\s{0,40}<\//y;
const EQUALS = /\]?=/y;
const IN_QUERY = /(?<=^|[?#&;["'`])/y;
/** Matches the name of an element, or the value of an attribute that names one. */
const IN_TAG =
  /(?<=<(?:[\w.-]{1,80}:)?|(?:name|id|key|type|property|autocomplete)\s{0,80}=\s{0,80}(?:["'][^"\r\n]{0,80})?)/iy;

function isAt(pattern: RegExp, text: string, position: number): boolean {
  pattern.lastIndex = position;
  return pattern.test(text);
}

/** Returns whether a name without quotes, in code, is sure to have no secret value. */
export function isBareName(text: string, start: number, end: number): boolean {
  if (isAt(VALUE_AFTER, text, end) || (isAt(EQUALS, text, end) && isAt(IN_QUERY, text, start))) return false;
  return !isAt(IN_TAG, text, start);
}
