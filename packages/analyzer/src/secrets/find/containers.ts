// Finds secrets in a list or object that has a secret name, such as `"api_keys": ["x"]` or `"password": {"value":
// "x"}`.

import { matchAt, stringEnd } from '../../base/scan.ts';
import { isDescriptive } from '../name-rules.ts';
import { wordsOf } from '../names.ts';
import { claim, claimCookie, claimNamed } from './claim.ts';
import type { NameMatch } from './name-match.ts';

const HOLDS_VALUE = /^(?:(?:string)?value|val|s|key|data|raw|plain|digest|hash|text|first|second|new|old|current)$/i;
const HOLDS_MANY = /(?:tokens|secrets|keys|passwords)$/i;
const COOKIE_ATTRIBUTE = /^(?:domain|sameSite|priority|comment|topLevelSite)$/i;
const STRUCTURE = /["'[\]{}]/g;
const KEY_END = /\s{0,40}:/y;
/** In code, stop after this many characters. A regex can contain a quote, and after it the quotes no longer pair up. */
const REACH_IN_CODE = 4000;

export function readContainer(nameMatch: NameMatch, open: number): void {
  const { search, name, progress } = nameMatch;
  const { text, names } = search;
  const inCode = search.inCode(open);
  const rule = inCode && !nameMatch.rule.when ? { ...nameMatch.rule, when: 'generated' as const } : nameMatch.rule;
  const limit = inCode ? open + REACH_IN_CODE : text.length;
  /** This stack has the latest key of each open object, and undefined for each open list. */
  const keys: (string | undefined)[] = [];
  let at = open;
  do {
    const mark = matchAt(STRUCTURE, text, at);
    at = mark ? mark.index + 1 : text.length;
    if (!mark) break;
    if (mark[0] === '[' || mark[0] === '{') keys.push(mark[0] === '{' ? '' : undefined);
    else if (mark[0] === ']' || mark[0] === '}') keys.pop();
    else {
      const place = { start: at, end: stringEnd(text, mark.index), escapes: '\\' } as const;
      const key = keys.findLast((latest, depth) => latest !== undefined || depth < keys.length - 3);
      at = place.end + 1;
      if (matchAt(KEY_END, text, at)) keys[keys.length - 1] = text.slice(place.start, place.end);
      else if (key === undefined) claimNamed(search, name, rule, place);
      else if (key.includes('REDACTED_') || names.isExempt(key)) continue;
      else if (rule.when === 'nonce') claim(search, rule, place);
      else if (HOLDS_VALUE.test(key) && rule.syntax !== 'cookie' && keys.length <= (HOLDS_MANY.test(name) ? 2 : 1))
        claim(search, rule, place);
      else if (names.ruleFor(key) || COOKIE_ATTRIBUTE.test(key) || isDescriptive(wordsOf(key).at(-1) ?? '')) continue;
      else if (rule.syntax === 'cookie' && !inCode) claimCookie(search, key, place);
      else if (keys.length === 1 && HOLDS_MANY.test(name)) claim(search, rule, place);
    }
  } while (keys.length > 0 && at < limit);
  progress.containerEnd = at;
}
