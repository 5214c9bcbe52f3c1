// Finds secrets that are recognisable by their format alone, whatever they are named.

import { FastPattern } from '../../base/fast-pattern.ts';
import type { Kind } from '../../base/handles.ts';
import { matchAt } from '../../base/scan.ts';
import type { Layer } from '../escapes.ts';
import { looksGenerated } from '../generated.ts';
import type { Search } from '../search.ts';
import { isGenerated, isPlainWords, looksRandom } from '../values.ts';
import { CARD, isCardNumber } from './cards.ts';
import { claim } from './claim.ts';
import { PASSWORD_HASH, PASSWORD_HASH_START } from './password-hashes.ts';

interface Shape {
  /** The regex source for the start of the shape. It must fail quickly, and must not look far ahead. */
  readonly start: string;
  /** Claims the secret at `at`, if there is one. Returns the position up to which it read. */
  read(search: Search, at: number, start: string): number;
}

type Test = (value: string, search: Search, at: number) => boolean;

/** Defines a shape by a single pattern. If the pattern has a group, the first group is the secret. */
function patterned(kind: Kind, start: string, pattern: RegExp, holds: Test = () => true): Shape {
  return {
    start,
    read(search, at) {
      const match = matchAt(pattern, search.text, at);
      if (!match) return at;
      const value = match[1] ?? match[0];
      const end = at + match[0].length;
      if (holds(value, search, at) && !value.includes('REDACTED_'))
        search.found.push({ start: end - value.length, end, kind, value });
      return end;
    },
  };
}

const jwt: Shape = {
  start: 'ey[JA]|ewo[gJ]',
  read(search, at) {
    const run = matchAt(/[\w-]+={0,2}(?:\.[\w-]*={0,2}){0,4}/y, search.text, at)?.[0] ?? '';
    const [header = '', ...parts] = run.split('.');
    if (parts.join('') === '' || !/"(?:alg|typ|enc)"/.test(Buffer.from(header, 'base64url').toString()))
      return at + header.length;
    // Only an encrypted token has five parts. Otherwise, a dot after the third part belongs to the surrounding text.
    const value = [header, ...parts.slice(0, parts.length === 4 && parts[3] ? 4 : 2)].join('.');
    search.found.push({ start: at, end: at + value.length, kind: 'jwt', value });
    return at + value.length;
  },
};

const userInfo: Shape = {
  start: '://',
  read(search, at) {
    const info = matchAt(/([^\s/?#"'<>\\]{1,1000})@[\w[]/y, search.text, at + 3)?.[1];
    if (!info) return at;
    const colon = info.indexOf(':');
    const [start, end] = [at + 3, at + 3 + info.length];
    const user = colon < 0 ? info : info.slice(0, colon);
    if (looksRandom(user)) claim(search, { kind: 'token' }, { start, end: start + user.length, escapes: '%' });
    if (colon >= 0)
      claim(search, { kind: 'password', when: 'always' }, { start: start + colon + 1, end, escapes: '%' });
    return end;
  },
};

/**
 * Matches a bearer token. The standard does not allow colons, bars or exclamation marks in a token, but some services
 * use them.
 */
const CREDENTIAL = /[\w.~+/-]+={0,2}(?:[:|!*$#@%]+[\w.~+/-]+={0,2}){0,8}/y;

const credentials: Shape = {
  start: '[Bb]earer |Basic ',
  read(search, at, scheme) {
    const token = matchAt(CREDENTIAL, search.text, at + scheme.length)?.[0].replace(/\.$/, '') ?? '';
    const end = at + scheme.length + token.length;
    const isCredential =
      scheme === 'Basic '
        ? token.length >= 8 && /^[ -~]+:[ -~]*$/.test(Buffer.from(token.slice(0, 400), 'base64').toString())
        : looksRandom(token) || (token.length >= 8 && looksGenerated(token));
    if (isCredential && !/^[\w-]+="/.test(search.text.slice(at + scheme.length, end + 1)))
      claim(search, { kind: 'token' }, { start: at, end });
    return at + scheme.length;
  },
};

const JWK_REACH = 4000;

/** Finds the private members of a JSON Web Key, whose names are only one or two letters long. */
const privateJwk: Shape = {
  start: '"kty"',
  read(search, at) {
    const before = search.text.slice(Math.max(at - JWK_REACH, 0), at);
    const start = at - before.length + before.lastIndexOf('{') + 1;
    const [members = ''] = search.text.slice(start, at + JWK_REACH).split('}', 1);
    for (const { 0: member, 1: value = '', index } of members.matchAll(
      /"(?:d|p|q|dp|dq|qi|k)"\s*:\s*"([\w=-]{16,})/g,
    )) {
      const end = start + index + member.length;
      if (!value.includes('REDACTED_'))
        search.found.push({ start: end - value.length, end, kind: 'private-key', value });
    }
    return start + members.length;
  },
};

const VENDOR_PREFIXES = `gh[pousr]_ github_pat_ glpat- [sr]k_(?:live|test)_ sk- whsec_ xox[abeprs]- xapp- AIza
  GOCSPX- npm_ pypi- hf_ shp(?:at|ss|ca|pa)_ do[opr]_v1_ lin_api_ ntn_ sq0(?:atp|csp)- gsk_
  dckr_pat_ ATATT PMAK- sbp_ figd_ glsa_ sntry[su]_ xai- pplx-`.replace(/\s+/g, '|');

class Shapes {
  readonly starts: FastPattern;
  readonly #shapes: { shape: Shape; pattern: RegExp }[];

  constructor(shapes: Shape[]) {
    this.starts = new FastPattern(shapes.map(({ start }) => start).join('|'));
    this.#shapes = shapes.map((shape) => ({ shape, pattern: new RegExp(shape.start, 'y') }));
  }

  /** Searches the part of a text that begins at `offset`. It takes and returns the position up to which the text has been read. */
  find(search: Search, part: string, offset = 0, seen = 0): number {
    let next = Math.max(seen, offset);
    this.starts.forEach(part, search.candidates, (index, end) => {
      if (offset + index < next) return next - offset;
      const shape = this.#shapes.find(({ pattern }) => matchAt(pattern, part, index))?.shape;
      next = Math.max(shape?.read(search, offset + index, part.slice(index, end)) ?? 0, offset + index + 1);
      search.readAt.push({ start: offset + index, end: next });
      return next - offset;
    });
    return next;
  }
}

/** These shapes begin inside a long run of token characters, so only those runs need to be searched. */
const IN_RUNS = new Shapes([
  jwt,
  patterned('key', `\\b(?:${VENDOR_PREFIXES})`, /[\w-]{20,}(?::[\w-]{8,})?/y, (value, search, at) =>
    search.inCode(at) ? looksGenerated(value) : looksRandom(value) || !isPlainWords(value.replace(/[\d_-]+/g, ' ')),
  ),
  patterned('key', '\\bA[KS]IA', /[A-Z\d]{20}\b/y),
  patterned('token', '\\b(?:ya29|SG|hv[sb])\\.', /[\w.-]{30,}/y, looksRandom),
  patterned('token', 'hooks\\.slack\\.com/|/api/webhooks/\\d', /(?:[\w.]*\/){3,4}([\w-]{20,})/y, looksRandom),
  patterned(
    'token',
    '/(?:password[/_-]?)?(?:reset|verify|confirm|magic|activate|invite)',
    /\/[a-z_/-]{5,40}?\/(?:[\w-]{1,12}\/)?([\w.~-]{20,})/y,
    isGenerated,
  ),
  patterned('token', '/bot\\d', /\/bot\d{6,12}:([\w-]{30,})/y),
  patterned('card', '\\b[2-6]\\d{3}-?\\d{4}', CARD, isCardNumber),
]);

const SPACED = new Shapes([
  userInfo,
  credentials,
  privateJwk,
  patterned('password', PASSWORD_HASH_START, PASSWORD_HASH, (value) => looksGenerated(value.slice(-20))),
  patterned(
    'private-key',
    '-----BEGIN ',
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\w\s+/=:,.\\-]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----|(?![\w\s+/=:,.\\-]))/y,
    (value) => /[\w+/]{20}/.test(value),
  ),
  patterned(
    'saml',
    '<(?:saml2?:)?Assertion ',
    /<(?:saml2?:)?Assertion [\s\S]*?(?:<\/(?:saml2?:)?Assertion>|$)/y,
    (value, search, at) => /<(?:\w+:)?Subject\b/.test(value) && !search.inCode(at),
  ),
  patterned('card', '\\b[2-6]\\d\\d\\d \\d\\d\\d\\d', CARD, isCardNumber),
]);

export const SHAPE_STARTS: readonly FastPattern[] = [IN_RUNS.starts, SPACED.starts];

/** Finds the shapes that contain spaces or punctuation, for which the whole text must be searched. */
export function findSpacedShapes(search: Search): void {
  SPACED.find(search, search.text);
}

export function findShapesInRuns(search: Search, layer: Layer): void {
  if (search.candidates) return void IN_RUNS.find(search, search.text);
  let seen = 0;
  for (const { text, start } of layer.runs) seen = IN_RUNS.find(search, text, start, seen);
}
