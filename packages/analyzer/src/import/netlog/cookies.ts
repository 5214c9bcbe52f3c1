// Reads why the browser did not send or store a cookie, in the form that the browser extension records.
import { type JsonObject, textOf } from '../../base/json.ts';
import { responseCookies } from '../../http/cookies.ts';
import type { Header } from '../../http/entry.ts';
import { type NetEvent, netTextOf } from './events.ts';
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
