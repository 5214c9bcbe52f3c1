// Reads why the browser did not send or store a cookie, in the form that the browser extension records.
import { type Json, type JsonObject, textOf } from '../../base/json.ts';
import { responseCookies, type SetCookie } from '../../http/cookies.ts';
import type { Header } from '../../http/entry.ts';
import { type NetEvent, netTextOf } from './events.ts';
import type { Hop } from './hop.ts';
import { Recent } from './recent.ts';

const SPELLINGS: Readonly<Record<string, string>> = { samesite: 'SameSite', httponly: 'HttpOnly' };

/** Turns `EXCLUDE_SAMESITE_LAX` into `SameSiteLax`, which is how DevTools writes it. */
function reasonOf(flag: string): string {
  const words = flag.toLowerCase().split('_').slice(1);
  return words
    .map((word) => (Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word.charAt(0).toUpperCase() + word.slice(1)))
    .join('');
}

export class CookieReasons {
  readonly #httpOnly = new Recent<string, boolean>(5000);

  /** Remembers which cookies are HttpOnly, since those are likely to hold a session. */
  seeResponse(headers: readonly Header[]): void {
    for (const { name, attributes } of responseCookies(headers)) this.#httpOnly.set(name, attributes.has('httponly'));
  }

  /** Returns undefined if the cookie was not blocked. The default mode leaves out the cookie's name. */
  blockedIn({ params }: NetEvent): JsonObject | undefined {
    const reasons = textOf(params.status)
      .match(/\bEXCLUDE_\w+/g)
      ?.map(reasonOf);
    const name = netTextOf(params.name);
    const side = params.operation === 'send' ? 'request' : 'response';
    return reasons && { side, name, httpOnly: name !== '' && this.#httpOnly.get(name) === true, reasons };
  }
}

function fits({ name, attributes }: SetCookie, reasons: string): boolean {
  if (reasons.includes('Prefix')) return name.startsWith('__');
  return !reasons.includes('Domain') || attributes.has('domain');
}

/**
 * Returns a request's blocked cookies. Chrome does not name a cookie that it finds invalid, so the name is taken from
 * the Set-Cookie headers. Without those, the unnamed cookies of the response are listed as one.
 */
export function withNames({ blockedCookies, judgedCookies, response }: Hop): JsonObject[] {
  const unjudged = responseCookies(response?.headers ?? []).filter(({ name }) => name && !judgedCookies.has(name));
  const unnamed: Json[] = [];
  const named = blockedCookies.flatMap((blocked): JsonObject[] => {
    if (blocked.side === 'request' || blocked.name) return [blocked];
    const at = unjudged.findIndex((cookie) => fits(cookie, JSON.stringify(blocked.reasons)));
    const [cookie] = at < 0 ? [] : unjudged.splice(at, 1);
    if (!cookie) unnamed.push(...[blocked.reasons ?? []].flat());
    return cookie ? [{ ...blocked, name: cookie.name, httpOnly: cookie.attributes.has('httponly') }] : [];
  });
  return unnamed.length > 0 ? [...named, { side: 'response', name: '', reasons: [...new Set(unnamed)] }] : named;
}
