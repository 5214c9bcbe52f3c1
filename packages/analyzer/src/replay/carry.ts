// What one reply of a replay hands on to the later requests: its cookies, and the tokens that stand where the
// recorded reply had handles.
import { type Cookie, CookieJar } from 'tough-cookie';
import { wasPercentEncoded } from '../code/spellings.ts';
import { type Entry, headerValues, type Side } from '../entry.ts';
import { isObject, type Json, parseJson } from '../json.ts';
import { unescapeAs } from '../secrets/escapes.ts';
import { HANDLE, identityOf } from '../secrets/handles.ts';
import { originIn } from './edits.ts';
import { isReached, jsonLeaves, type Reach } from './reach.ts';

const LEAD_LENGTH = 40;
const MAX_HANDLES = 200;

type Found = Generator<[handle: string, value: string], void>;

/** By the text just before each handle, and the character after it. */
function* inText(recorded: string, live: string): Found {
  for (const { 0: handle, index } of [...recorded.matchAll(HANDLE)].slice(0, MAX_HANDLES)) {
    // An id or another secret before it would be different this time.
    const lead = recorded.slice(Math.max(0, index - LEAD_LENGTH), index).replace(/^.*(?:[\da-f]{8}|\d{3})/s, '');
    const at = index === 0 ? 0 : lead.length < 2 ? -1 : live.indexOf(lead);
    const next = recorded[index + handle.length];
    const rest = at < 0 ? '' : live.slice(at + lead.length, at + lead.length + 20_000);
    const value = next === undefined ? rest : rest.slice(0, Math.max(rest.indexOf(next), 0));
    if (value) yield [handle, /[?&#][^=]*=$/.test(lead) ? unescapeAs('%', value) : unescapeAs('&', value)];
  }
}

function* inBodies({ body: recorded }: Side, { body: live }: Side): Found {
  if (recorded.state !== 'text' || live.state !== 'text') return;
  const [before, after] = [parseJson(recorded.text), parseJson(live.text)];
  if (before === undefined) return yield* inText(recorded.text, live.text);
  for (const [path, text] of jsonLeaves(before)) {
    const step = (value: Json | undefined, key: string | number): Json | undefined =>
      Array.isArray(value) ? value[Number(key)] : isObject(value) ? value[key] : undefined;
    const value = path.reduce(step, after);
    if (typeof value === 'string') yield* inText(text, value);
  }
}

function* inHeaders(recorded: Side, live: Side): Found {
  for (const { name, value } of recorded.headers.filter((header) => header.value.includes('REDACTED_'))) {
    const cookie = /^set-cookie$/i.test(name) ? value.replace(/=.*/s, '=') : '';
    const counterpart = headerValues(live.headers, name.toLowerCase()).find((each) => each.startsWith(cookie));
    if (counterpart)
      yield* inText(cookie ? value.replace(/;.*/s, '') : value, cookie ? counterpart.replace(/;.*/s, '') : counterpart);
  }
}

const nameOf = ({ domain, path, key }: Cookie): string => `${domain} ${path} ${key}`;

export class Carried {
  readonly #jar = new CookieJar(undefined, { allowSpecialUseDomain: true, looseMode: true });
  /** The origin that set each cookie. */
  readonly #setBy = new Map<string, string>();
  readonly #values = new Map<string, { value: string; origin: string; isAsRecorded: boolean }>();

  /** `live` is the reply to `recorded`'s replay, with its secrets. */
  take(recorded: Entry, live: Entry): void {
    const origin = originIn(live.url);
    for (const line of headerValues(live.response.headers, 'set-cookie')) {
      const cookie = this.#jar.setCookieSync(line, live.url, { ignoreError: true });
      if (cookie) this.#setBy.set(nameOf(cookie), origin);
    }
    if (live.status >= 400) return;
    for (const [handle, value] of [
      ...inHeaders(recorded.response, live.response),
      ...inBodies(recorded.response, live.response),
    ]) {
      // A handle stands for its secret without escapes, and each request escapes it as the recorded one did.
      const plain = wasPercentEncoded(recorded, handle) ? unescapeAs('%', value) : value;
      this.#values.set(identityOf(handle), { value: plain, origin, isAsRecorded: origin === originIn(recorded.url) });
    }
  }

  /** A fresh value goes where the recorded one went, or else only back to the origin that gave it. */
  valueFor(handle: string, url: string, reach: Reach, header?: string): string | undefined {
    const fresh = this.#values.get(identityOf(handle));
    const mayGo =
      fresh?.origin === originIn(url)
        ? isReached({ secrets: reach.ownSecrets ?? reach.secrets }, header)
        : fresh?.isAsRecorded && isReached(reach, header);
    return mayGo ? fresh?.value : undefined;
  }

  /** With the fresh cookies for this URL in the place of their namesakes. */
  withCookies(url: string, headers: [string, string][], { secrets, ownSecrets = 'none' }: Reach): [string, string][] {
    // A jar alone would give them to another port, or to a sibling domain.
    const mayGo = (cookie: Cookie): boolean =>
      secrets !== 'none' || (ownSecrets !== 'none' && this.#setBy.get(nameOf(cookie)) === originIn(url));
    const fresh = this.#jar.getCookiesSync(url).filter(mayGo);
    if (fresh.length === 0) return headers;
    const isCookie = ([name]: [string, string]): boolean => name.toLowerCase() === 'cookie';
    const kept = headers
      .filter(isCookie)
      .flatMap(([, line]) => line.split(/; */))
      .filter((pair) => !fresh.some(({ key }) => pair.startsWith(`${key}=`)));
    return [
      ...headers.filter((header) => !isCookie(header)),
      ['Cookie', [...kept, ...fresh.map((cookie) => cookie.cookieString())].join('; ')],
    ];
  }
}
