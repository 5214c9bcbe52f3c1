// Tracks the CSRF tokens that each site issued, and finds the token that a request sends.

import { handlesIn, kindOf } from '../../base/handles.ts';
import { responseCookies } from '../../http/cookies.ts';
import { CSRF_NAME, isSameValue } from '../../http/credentials.ts';
import type { Header } from '../../http/entry.ts';
import type { Call } from '../diagnosis-entry.ts';
import type { Memory } from '../expiring-map.ts';
import type { Remember } from '../history.ts';

const FIELD = new RegExp(
  String.raw`(?:^|[&"])([\w-]{0,30}(?:${CSRF_NAME.source})[\w-]{0,30}|_token)"?\s*[:=]\s*"?([^"&\s]+)`,
  'i',
);
const PART = /name="([\w-]+)"\r?\n\r?\n([^\r\n]+)/g;
/** Matches session names. A script may copy a session cookie into a header too, and that is not a CSRF token. */
const SESSION = /sess|auth|access|jwt/i;
const isNamed = ({ name }: Header): boolean => CSRF_NAME.test(name);

export interface Setting {
  readonly index: number;
  readonly value: string;
  readonly before?: string;
  /** The number of times that the token has been replaced. */
  readonly turns: number;
}

export interface Proof {
  readonly token?: Header;
  readonly cookie?: Header;
  /** The latest token that the site issued. */
  readonly setting?: Setting;
}

function fieldIn(text: string): Header | undefined {
  if (!CSRF_NAME.test(text) && !text.includes('_token')) return undefined;
  const [, name, value] =
    FIELD.exec(text) ?? [...text.matchAll(PART)].find(([, part = '']) => CSRF_NAME.test(part)) ?? [];
  return name && value ? { name, value } : undefined;
}

export class CsrfTokens {
  /** The latest tokens, keyed by site and cookie name. The name is empty for a token that came in a body or header. */
  readonly #settings: Memory<Setting>;

  constructor(remember: Remember) {
    this.#settings = remember();
  }

  proofOf(call: Call): Proof {
    const { headers } = call.entry.request;
    const { cookies } = call;
    const token = headers.find(isNamed) ?? fieldIn(call.payload);
    const copy = token ? undefined : this.#copyOf(call, cookies);
    const cookie = copy?.cookie ?? cookies.find(isNamed);
    return { token: token ?? copy?.token, cookie, setting: this.#settings.get(`${call.site} ${cookie?.name ?? ''}`) };
  }

  /** Finds a double-submit token: a header of any name that repeats a cookie's current or previous value. */
  #copyOf(call: Call, cookies: readonly Header[]): Proof | undefined {
    for (const cookie of cookies) {
      const [handle] = handlesIn(cookie.value);
      if (!handle || kindOf(handle) === 'jwt' || SESSION.test(cookie.name)) continue;
      const before = this.#settings.get(`${call.site} ${cookie.name}`)?.before;
      const token = call.entry.request.headers.find(
        ({ name, value }) =>
          value.startsWith('REDACTED_') &&
          !SESSION.test(name) &&
          (isSameValue(value, cookie.value) || (before !== undefined && isSameValue(value, before))),
      );
      if (token) return { token, cookie };
    }
    return undefined;
  }

  add(call: Call): void {
    if (call.received.has('set-cookie')) {
      const sent = call.cookies;
      for (const cookie of responseCookies(call.entry.response.headers))
        if (isNamed(cookie) || !cookie.attributes.has('httponly'))
          this.#set(call, cookie.name, cookie.value, sent.find(({ name }) => name === cookie.name)?.value);
    }
    // Read tokens only from short JSON responses. Pages mask the token differently each time, and the old forms stay
    // valid.
    const isShortAnswer = call.body.length < 2000 && call.body.includes('REDACTED_') && call.mimeType.includes('json');
    const given =
      call.received.get('x-csrf-token') ??
      call.received.get('x-xsrf-token') ??
      (isShortAnswer && fieldIn(call.body)?.value);
    if (given && call.succeeded) this.#set(call, '', given);
  }

  #set(call: Call, name: string, value: string, sent?: string): void {
    const last = this.#settings.get(`${call.site} ${name}`);
    const before = last?.value ?? sent;
    if (before && isSameValue(before, value)) return;
    this.#settings.set(`${call.site} ${name}`, { index: call.index, value, before, turns: last ? last.turns + 1 : 0 });
  }
}
