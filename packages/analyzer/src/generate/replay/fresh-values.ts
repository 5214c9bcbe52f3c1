// Carries fresh values from one replayed response to the later requests of the replay. These are its cookies, and the
// tokens at the positions where the recorded response had handles.
import { type Cookie, CookieJar } from 'tough-cookie';
import { HANDLE, identityOf } from '../../base/handles.ts';
import { isObject, type Json, parseJson } from '../../base/json.ts';
import { type Entry, headerValues, type Side } from '../../http/entry.ts';
import { unescapeAs } from '../../secrets/escapes.ts';
import { wasPercentEncoded } from '../code/spellings.ts';
import { originIn } from './edits.ts';
import { jsonLeaves, mayRestore, type SecretScope } from './secret-scope.ts';

const LEAD_LENGTH = 40;
const MAX_HANDLES = 200;

type Found = Generator<[handle: string, value: string], void>;

/**
 * Finds the live value for each handle in a recorded text, by looking for the text just before the handle and the
 * character after it.
 */
function* inText(recorded: string, live: string): Found {
  for (const { 0: handle, index } of [...recorded.matchAll(HANDLE)].slice(0, MAX_HANDLES)) {
    // Drop any id or other secret from the preceding text, because it would differ in the live response.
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

export class FreshValues {
  readonly #jar = new CookieJar(undefined, { allowSpecialUseDomain: true, looseMode: true });
  /** The origin that set each cookie. */
  readonly #setBy = new Map<string, string>();
  readonly #values = new Map<string, { value: string; origin: string; isAsRecorded: boolean }>();

  /** Takes the cookies and tokens from a live response. `live` is the unredacted result of replaying `recorded`. */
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
      // A handle represents the unescaped secret. Each request then escapes it in the same way as the recorded request
      // did.
      const plain = wasPercentEncoded(recorded, handle) ? unescapeAs('%', value) : value;
      this.#values.set(identityOf(handle), { value: plain, origin, isAsRecorded: origin === originIn(recorded.url) });
    }
  }

  /**
   * Returns the fresh value for a handle, if it may be sent. It may go wherever the recorded value went, and otherwise
   * only to the origin that issued it.
   */
  valueFor(handle: string, url: string, scope: SecretScope, header?: string): string | undefined {
    const fresh = this.#values.get(identityOf(handle));
    const mayGo =
      fresh?.origin === originIn(url)
        ? mayRestore({ secrets: scope.ownSecrets ?? scope.secrets }, header)
        : fresh?.isAsRecorded && mayRestore(scope, header);
    return mayGo ? fresh?.value : undefined;
  }

  /** Returns the headers with the fresh cookies for this URL, which replace recorded cookies of the same name. */
  withCookies(
    url: string,
    headers: [string, string][],
    { secrets, ownSecrets = 'none' }: SecretScope,
  ): [string, string][] {
    // Check the origin as well, because the cookie jar alone would also send cookies to another port or a sibling
    // domain.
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
