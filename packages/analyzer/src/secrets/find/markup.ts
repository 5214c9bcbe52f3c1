// Finds secrets in XML elements, HTML inputs and meta tags, and the tables of error pages.

import { matchAt } from '../../base/scan.ts';
import { claim, claimNamed } from './claim.ts';
import type { NameMatch } from './name-match.ts';

const ELEMENT_START = /<(?:[\w.-]+:)?$/;
const NAMING_ATTRIBUTE = /\s(?:[\w-]+:)?(name|id|key|type|property|autocomplete)\s*=\s*(?:["'][^\s"'<>]*)?$/i;
const LAST_TAG = /.*(<)[a-z][\w:.-]*\s/disy;
const TAG_NAME = /<([\w:.-]+)/y;
const ATTRIBUTE = /\s*([^\s"'<>=/]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s<>"']+)))?/dy;
const WRAPPER = String.raw`<(?:\w+:)?(?:value|string|item)>`;
const TEXT = String.raw`(?:<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)|([^<]+)(?=<\/|$))`;
const CONTENT = new RegExp(String.raw`\s*>\s*(?:${WRAPPER})?${TEXT}`, 'diy');
const NEXT_ITEM = new RegExp(String.raw`<\/[\w:]+>\s*${WRAPPER}${TEXT}`, 'diy');
const LABELLED =
  /:?\s{0,40}<\/(?:\w+:)?(t[dh]|dt|name|key)>(?:\s{0,200}<(?:\w+:)?(?:td|dd|value|string|pre|code|span|div)(?: [^<>]{0,200})?>){1,4}([^<]+)/diy;
const HOLDS_TEXT = /^(?:textarea|param|parameter|property|entry|field|item|string|setting|header|arg|var)$/i;
/**
 * Matches buttons, checkboxes and similar controls. Their value is a constant or a caption, and is never typed by a
 * person.
 */
const FIXED_CONTROL =
  /^<(?:button\b|input\b[^<>]*\stype\s*=\s*\\?["']?(?:checkbox|radio|submit|button|reset|image)\b)/i;
const TAG_REACH = 20_000;

/**
 * Claims a tag's `value` or `content` attribute. It also claims the element's text if `withText` returns true for the
 * tag.
 */
function readTag(nameMatch: NameMatch, open: number, withText: (tag: string) => boolean): void {
  const { search, progress } = nameMatch;
  const tag = matchAt(TAG_NAME, search.text, open);
  if (!tag || open < progress.tagEnd) return;
  const isFixed = nameMatch.rule.when !== 'added' && FIXED_CONTROL.test(search.text.slice(open, open + 1000));
  const rule = isFixed ? { ...nameMatch.rule, when: 'generated' as const } : nameMatch.rule;
  const claimGroup = (match: RegExpExecArray, groups: number[], isParameter: boolean): void => {
    const [start, end] = groups.map((group) => match.indices?.[group]).find(Boolean) ?? [0, 0];
    claim(search, rule, { start, end, escapes: '&', isParameter });
  };
  let at = open + tag[0].length;
  for (
    let attribute = matchAt(ATTRIBUTE, search.text, at);
    attribute;
    attribute = matchAt(ATTRIBUTE, search.text, at)
  ) {
    at += attribute[0].length;
    if (/^(?:value|content|data-value)$/i.test(attribute[1] ?? '')) claimGroup(attribute, [2, 3, 4], true);
  }
  let content = withText(tag[1] ?? '') ? matchAt(CONTENT, search.text, at) : null;
  const isList = /^\s*>\s*<(?!!)/.test(content?.[0] ?? '');
  for (; content; content = isList ? matchAt(NEXT_ITEM, search.text, at) : null) {
    claimGroup(content, [1, 2], false);
    at += content[0].length;
  }
  progress.tagEnd = at;
}

/** Reads an element such as `<Password>x</Password>`. */
export function readElement(nameMatch: NameMatch): number | undefined {
  const opening = !nameMatch.quoted && ELEMENT_START.exec(nameMatch.before);
  if (!opening) return undefined;
  readTag(nameMatch, nameMatch.start - opening[0].length, () => true);
  return nameMatch.end;
}

/** Reads tags such as `<input name="password" value="x">` and `<meta content="x" name="csrf-token">`. */
export function readNamedTag(nameMatch: NameMatch): number | undefined {
  const { search, progress, rule } = nameMatch;
  const attribute = NAMING_ATTRIBUTE.exec(nameMatch.before)?.[1]?.toLowerCase();
  if (!attribute) return undefined;
  const from = Math.max(nameMatch.start - TAG_REACH, progress.tagEnd, 0);
  const open = matchAt(LAST_TAG, search.text.slice(from, nameMatch.start), 0)?.indices?.[1]?.[0];
  const showsIt = (tag: string): boolean =>
    attribute === 'id' && rule.kind !== 'password' && /^(?:code|pre)$/.test(tag);
  if (open === undefined) progress.tagEnd = Math.max(progress.tagEnd, nameMatch.start);
  else readTag(nameMatch, from + open, (tag) => HOLDS_TEXT.test(tag) || showsIt(tag));
  return nameMatch.end;
}

/**
 * Reads a label followed by its value, such as `<td>DB_PASSWORD</td><td>x</td>` or
 * `<key>password</key><string>x</string>`.
 */
export function readLabel(nameMatch: NameMatch): number | undefined {
  const { search, rule, name } = nameMatch;
  const match =
    !nameMatch.quoted &&
    />\s*(?:[\w-]+ ){0,2}$/.test(nameMatch.before) &&
    matchAt(LABELLED, search.text, nameMatch.end);
  if (!match) return undefined;
  const [start, end] = match.indices?.[2] ?? [0, 0];
  // The next cell of a table may be another heading, so its value must look like a secret.
  const isTable = /^[td]/i.test(match[1] ?? '');
  const quotes = /^\s*(&#x27;|&#39;|&quot;|['"]).*\1\s*$/.exec(match[2] ?? '')?.[1]?.length ?? 0;
  claimNamed(search, name, isTable && !quotes ? { when: 'opaque', ...rule } : rule, {
    start: start + quotes,
    end: end - quotes,
    escapes: '&',
  });
  return nameMatch.end;
}
