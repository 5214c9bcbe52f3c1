// Finds secrets in JSON, even if it is truncated, and in the string literals of scripts, GraphQL and settings files.

import { matchAt, stringEnd } from '../../base/scan.ts';
import { isNameConstant, isTemplateAttribute } from '../code/expressions.ts';
import { looksGenerated } from '../generated.ts';
import { isGenerated } from '../values.ts';
import { claim, claimNamed, type Place } from './claim.ts';
import { readContainer } from './containers.ts';
import type { Site } from './name-match.ts';

/** Matches an assignment. It allows a TypeScript type before the `=`, and a Python prefix letter before the string. */
const ASSIGNMENT = /\]?\s{0,40}(?:: ?\w{1,20} =(?!=)|:=?|=>|=(?!=))\s{0,200}(?:[bu](?=["']))?/y;
const NUMBER = /-?\d[\d.]*(?=[\s,}\])]|$)/y;
const NEXT_ARGUMENT = /\s{0,40},\s{0,200}(?=["'])/y;
const FIRST_ARGUMENT = /\(\s{0,40}(?=["'`])/y;
const NAME_PROPERTY = /(?:name|key|id|field|header|param|parameter|type|label)["']?\s*:\s*$/i;
const VALUE_PROPERTY = /(?:value|\bval)["']?\s*:\s*(?=["'])/i;
/**
 * Matches code that follows a closing quote. In `"Your password:" + x`, the quote after the name ends a string and does
 * not start a value.
 */
const CODE_GOES_ON = /^(?:\s*[,;+)}\]]|\.concat\(|[^"']{0,200}\n)/;
const JSON_GOES_ON = /^\s*[,:}\]](?:[\s\d,.e+{}[\]-]|true|false|null)*$/;
const SIBLING_REACH = 400;
const LONGEST_ARGUMENT = 4000;

function stringAt({ search }: Site, open: number): Place {
  // A GraphQL block string opens with three quotes.
  const last = search.text.startsWith('"""', open) ? open + 2 : open;
  return { start: last + 1, end: stringEnd(search.text, last), escapes: '\\' };
}

function readString(site: Site, open: number, assignment: string): void {
  const { search } = site;
  const place = stringAt(site, open);
  const start = search.text.slice(place.start, Math.min(place.end, open + 200));
  const inCode = search.inCode(open);
  if (!site.quoted && (inCode ? CODE_GOES_ON : JSON_GOES_ON).test(start) && !start.startsWith('-----BEGIN')) return;
  const isAttribute = search.format === 'markup' && /^\]?=$/.test(assignment) && !inCode;
  // This is a Content-Security-Policy nonce, which is not a credential.
  if (isAttribute && site.name === 'nonce') return;
  if (isAttribute && search.received && isTemplateAttribute(site.before, site.name, start)) return;
  if (!site.quoted && search.received && isNameConstant(assignment, start)) return;
  claimNamed(search, site.name, site.rule, isAttribute ? { ...place, escapes: '&' } : place);
}

/** Reads assignments such as `"password": "x"`, `token = 'x'`, `"pin": 1234` and `"api_keys": ["x"]`. */
export function readLiteral(site: Site): number | undefined {
  const { search, rule, progress } = site;
  const { text } = search;
  const assignment = matchAt(ASSIGNMENT, text, site.end)?.[0];
  if (!assignment) return undefined;
  const at = site.end + assignment.length;
  const opener = text.charAt(at);
  if (opener === '"' || opener === "'" || opener === '`') {
    readString(site, at, assignment);
    return site.end;
  }
  const isContainer = (opener === '[' || opener === '{') && (site.quoted || search.inCode(at));
  if (isContainer && at >= progress.containerEnd && rule.when !== 'code') readContainer(site, at);
  if (!site.quoted) return undefined;
  if (search.inCode(at)) return site.end;
  const number = matchAt(NUMBER, text, at)?.[0];
  if (number && number.length >= (rule.when === 'added' || rule.kind === 'password' || rule.kind === 'code' ? 3 : 6)) {
    claim(search, rule, { start: at, end: at + number.length, quote: [site.end - 1, site.end] });
  }
  return site.end;
}

/**
 * Reads a name and a value that are sibling properties, such as `{"name": "password", "value": "x"}`, in either order.
 */
export function readSibling(site: Site): number | undefined {
  const { search, rule } = site;
  if (!site.quoted || !NAME_PROPERTY.test(site.before)) return undefined;
  const [after = ''] = search.text.slice(site.end, site.end + SIBLING_REACH).split(/[{}]/, 1);
  const reach = search.text.slice(Math.max(site.start - 10 * SIBLING_REACH, 0), site.start);
  const before = reach.slice(reach.lastIndexOf('{') + 1);
  for (const [part, offset] of [
    [after, site.end],
    [before, site.start - before.length],
  ] as const) {
    const property = VALUE_PROPERTY.exec(part);
    if (!property) continue;
    claimNamed(search, site.name, rule, {
      ...stringAt(site, offset + property.index + property[0].length),
      isParameter: true,
    });
    break;
  }
  return site.end;
}

/**
 * Reads pairs such as `setItem("token", "x")` and `["authorization", "x"]`. A list of field names has the same syntax,
 * so the value must look like a secret too.
 */
export function readArgument(site: Site): number | undefined {
  const { search, rule } = site;
  const opener = site.quoted && /([([,])\s*$/.exec(site.before)?.[1];
  const comma = opener && matchAt(NEXT_ARGUMENT, search.text, site.end);
  if (!comma) return undefined;
  const place = stringAt(site, site.end + comma[0].length);
  const value = search.text.slice(place.start, place.end);
  const isCredential =
    (isGenerated(value) && looksGenerated(value)) ||
    (rule.syntax !== undefined && /^(?:\S+ \S+$|[\w.-]+=)/.test(value));
  if (isCredential || (opener !== ',' && value.length >= 6 && /\d./.test(value)))
    claimNamed(search, site.name, rule, place);
  return site.end;
}

/** Reads a call such as `setAccessToken("x")`. The argument must look generated, because it is often just a name. */
export function readCall(site: Site): number | undefined {
  const { search, rule } = site;
  const bracket = !site.quoted && matchAt(FIRST_ARGUMENT, search.text, site.end);
  if (!bracket) return undefined;
  const place = stringAt(site, site.end + bracket[0].length);
  if (place.end - place.start <= LONGEST_ARGUMENT)
    claim(search, rule.when === 'nonce' ? rule : { ...rule, when: 'generated' }, place);
  return place.end - place.start > SIBLING_REACH ? place.end : site.end;
}
