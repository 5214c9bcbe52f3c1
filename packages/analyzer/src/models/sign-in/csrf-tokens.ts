// Tracks the CSRF tokens that each site issued, and finds the token that a request sends.

import { handlesIn, kindOf } from '../../base/handles.ts';
import { responseCookies } from '../../http/cookies.ts';
import { CSRF_NAME, isSameValue } from '../../http/credentials.ts';
import type { Header } from '../../http/entry.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import type { ExpiringMap } from '../expiring-map.ts';
import type { MapFactory } from '../history.ts';

const FIELD = new RegExp(
  String.raw`(?:^|[&"])([\w-]{0,30}(?:${CSRF_NAME.source})[\w-]{0,30}|_token)"?\s*[:=]\s*"?([^"&\s]+)`,
  'i',
);
const PART = /name="([\w-]+)"\r?\n\r?\n([^\r\n]+)/g;
/** Matches session names. A script may copy a session cookie into a header too, and that is not a CSRF token. */
const SESSION = /sess|auth|access|jwt/i;
const isNamed = ({ name }: Header): boolean => CSRF_NAME.test(name);

export interface IssuedCsrfToken {
  readonly index: number;
  readonly value: string;
  readonly before?: string;
  /** The number of times that the token has been replaced. */
  readonly replacements: number;
}

export interface SentCsrfToken {
  readonly token?: Header;
  readonly cookie?: Header;
  /** The latest token that the site issued. */
  readonly issued?: IssuedCsrfToken;
}

function fieldIn(text: string): Header | undefined {
  if (!CSRF_NAME.test(text) && !text.includes('_token')) return undefined;
  const [, name, value] =
    FIELD.exec(text) ?? [...text.matchAll(PART)].find(([, part = '']) => CSRF_NAME.test(part)) ?? [];
  return name && value ? { name, value } : undefined;
}

export class CsrfTokens {
  /** The latest tokens, keyed by site and cookie name. The name is empty for a token that came in a body or header. */
  readonly #issued: ExpiringMap<IssuedCsrfToken>;

  constructor(createMap: MapFactory) {
    this.#issued = createMap();
  }

  sentBy(entry: DiagnosisEntry): SentCsrfToken {
    const { headers } = entry.source.request;
    const { cookies } = entry;
    const token = headers.find(isNamed) ?? fieldIn(entry.payload);
    const copy = token ? undefined : this.#copyOf(entry, cookies);
    const cookie = copy?.cookie ?? cookies.find(isNamed);
    return { token: token ?? copy?.token, cookie, issued: this.#issued.get(`${entry.site} ${cookie?.name ?? ''}`) };
  }

  /** Finds a double-submit token: a header of any name that repeats a cookie's current or previous value. */
  #copyOf(entry: DiagnosisEntry, cookies: readonly Header[]): SentCsrfToken | undefined {
    for (const cookie of cookies) {
      const [handle] = handlesIn(cookie.value);
      if (!handle || kindOf(handle) === 'jwt' || SESSION.test(cookie.name)) continue;
      const before = this.#issued.get(`${entry.site} ${cookie.name}`)?.before;
      const token = entry.source.request.headers.find(
        ({ name, value }) =>
          value.startsWith('REDACTED_') &&
          !SESSION.test(name) &&
          (isSameValue(value, cookie.value) || (before !== undefined && isSameValue(value, before))),
      );
      if (token) return { token, cookie };
    }
    return undefined;
  }

  add(entry: DiagnosisEntry): void {
    if (entry.received.has('set-cookie')) {
      const sent = entry.cookies;
      for (const cookie of responseCookies(entry.source.response.headers))
        if (isNamed(cookie) || !cookie.attributes.has('httponly'))
          this.#set(entry, cookie.name, cookie.value, sent.find(({ name }) => name === cookie.name)?.value);
    }
    // Read tokens only from short JSON responses. Pages mask the token differently each time, and the old forms stay
    // valid.
    const isShortAnswer =
      entry.body.length < 2000 && entry.body.includes('REDACTED_') && entry.mimeType.includes('json');
    const given =
      entry.received.get('x-csrf-token') ??
      entry.received.get('x-xsrf-token') ??
      (isShortAnswer && fieldIn(entry.body)?.value);
    if (given && entry.succeeded) this.#set(entry, '', given);
  }

  #set(entry: DiagnosisEntry, name: string, value: string, sent?: string): void {
    const last = this.#issued.get(`${entry.site} ${name}`);
    const before = last?.value ?? sent;
    if (before && isSameValue(before, value)) return;
    this.#issued.set(`${entry.site} ${name}`, {
      index: entry.index,
      value,
      before,
      replacements: last ? last.replacements + 1 : 0,
    });
  }
}
