// Tracks the state that several rules need from the entries seen so far: cookies, tokens, the session, redirects and
// retries.
import type { Facts } from '../base/handles.ts';
import { FOLLOW_MS } from '../http/redirects.ts';
import { hasSensitiveHeader, isFromChrome } from '../http/sanitized-export.ts';
import { type Call, onceForEach } from './diagnosis-entry.ts';
import { isNavigation, isPreflight } from './entry-kinds.ts';
import type { Memory } from './expiring-map.ts';
import { CookieJar } from './sign-in/cookie-jar.ts';
import { deniesInBody, isSentToSignIn } from './sign-in/credentials.ts';
import { Session } from './sign-in/session.ts';
import { Tokens } from './sign-in/tokens.ts';

export type Remember = <Value>(window?: number) => Memory<Value>;

const MAX_HOPS = 60;
const MAX_UNREPAIRED = 20;

export interface Hop {
  readonly index: number;
  readonly url: string;
  readonly duration: number;
}

/**
 * Returns a key that is equal for a request and its retries. It ignores the query, which may have a cache-buster or
 * cursor.
 */
const retryKey = onceForEach((call) => `${call.endpoint} ${call.traits.path.slice(0, 300)}`);

export class History {
  readonly cookies: CookieJar;
  readonly tokens: Tokens;
  readonly session: Session = new Session();
  /** The latest page that loaded, and the number of page loads so far. */
  page: { readonly url: string; readonly number: number } = { url: '', number: 0 };
  /** Maps the index of a failed request to the index of the retry that succeeded. */
  readonly repairs = new Map<number, number>();
  #showsCredentials = false;
  #isFromChrome = false;
  readonly #redirects: Memory<Hop[]>;
  readonly #failures: Memory<Call[]>;

  constructor(remember: Remember, factsOf: (handle: string) => Facts | undefined) {
    this.cookies = new CookieJar(remember, factsOf);
    this.tokens = new Tokens(remember);
    this.#redirects = remember(FOLLOW_MS);
    this.#failures = remember(60_000);
  }

  /**
   * True if the file may be Chrome's sanitized export, which removes Cookie, Set-Cookie and Authorization without
   * saying so.
   */
  get mayBeSanitized(): boolean {
    return this.#isFromChrome && !this.#showsCredentials;
  }

  /** Returns the redirects that led to an entry, earliest first. */
  hopsTo(call: Call): readonly Hop[] {
    return (this.#redirects.size > 0 && this.#redirects.get(call.target)) || [];
  }

  /** Returns the recent failures that this entry retried successfully. */
  repairedBy(call: Call): Call[] {
    const failures =
      this.#failures.size > 0 && call.succeeded && (call.status < 300 || call.status === 304) && !deniesInBody(call)
        ? this.#failures.get(retryKey(call))
        : undefined;
    return failures?.filter(({ start }) => start < call.start) ?? [];
  }

  areRepaired(indexes: readonly number[]): boolean {
    return indexes.every((index) => this.repairs.has(index));
  }

  add(call: Call): void {
    const { sent, received } = call;
    this.#showsCredentials ||= hasSensitiveHeader(sent, received);
    this.#isFromChrome ||= isFromChrome(call.traits, sent);
    this.cookies.add(call);
    this.tokens.add(call);
    if (isPreflight(call)) return;
    this.session.add(call, this.tokens.recent.at(-1)?.index === call.index || this.cookies.setBy(call).length > 0);
    if ((call.status === 304 || (call.status === 200 && call.mimeType === 'text/html')) && isNavigation(call))
      this.page = { url: call.url, number: this.page.number + 1 };

    const [hops, location] = [this.hopsTo(call), call.location()];
    if (hops.length > 0) this.#redirects.delete(call.target);
    if (location)
      this.#redirects.set(location, [
        ...hops.slice(1 - MAX_HOPS),
        { index: call.index, url: call.url, duration: call.end - call.start },
      ]);

    const repaired = this.repairedBy(call);
    for (const { index } of repaired) this.repairs.set(index, call.index);
    if (repaired.length > 0) this.#failures.delete(retryKey(call));
    if (call.traits.failed || deniesInBody(call) || isSentToSignIn(call))
      this.#failures.set(retryKey(call), [
        ...(this.#failures.get(retryKey(call)) ?? []).slice(1 - MAX_UNREPAIRED),
        call,
      ]);
  }
}
