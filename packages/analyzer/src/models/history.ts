// Tracks the state that several rules need from the entries seen so far: cookies, tokens, the session, redirects and
// retries.
import { type Facts, HANDLE } from '../base/handles.ts';
import { FOLLOW_MS } from '../http/redirects.ts';
import { hasSensitiveHeader, isFromChrome } from '../http/sanitized-export.ts';
import { type DiagnosisEntry, memoizeForEntry } from './diagnosis-entry.ts';
import { isNavigation, isPreflight } from './entry-kinds.ts';
import type { ExpiringMap } from './expiring-map.ts';
import { CookieJar } from './sign-in/cookie-jar.ts';
import { CookieSources } from './sign-in/cookie-sources.ts';
import { isRedirectedToSignIn, isRefusedInBody } from './sign-in/credentials.ts';
import { Session } from './sign-in/session.ts';
import { Tokens } from './sign-in/tokens.ts';

export type MapFactory = <Value>(window?: number) => ExpiringMap<Value>;

const MAX_HOPS = 60;
/** An earlier failure is not taken to be retried, even if others at its path kept it in memory. */
const MAX_RETRY_MS = 300_000;
const MAX_OPEN_FAILURES = 40;

/** Matches the parameters that change with each attempt: a cache-buster, a counter, the time or a random number. */
const PER_ATTEMPT =
  /[?&](?:(?:_|t|ts|cb|rand\w*|nocache|timestamp|attempt|retry)=[^&]*|[^&=]*=(?:1\d{9,12}|0\.\d{6,})(?=&|$))/g;

export function withoutAttemptParameters(url: string): string {
  return url.replace(PER_ATTEMPT, '').replace(/[?&]/, '?');
}

/** Returns a key that is equal for a request and its retries. A secret in the query may be renewed, so it is ignored. */
export const requestKey: (entry: DiagnosisEntry) => string = memoizeForEntry(({ endpoint, target }) => {
  const url = target.slice(0, 600);
  return `${endpoint} ${url.includes('?') ? withoutAttemptParameters(url).replace(HANDLE, '') : url}`;
});

export class History {
  readonly cookies: CookieJar;
  readonly cookieSources: CookieSources;
  readonly tokens: Tokens;
  readonly session: Session = new Session();
  /** The latest page that loaded, and the number of page loads so far. */
  page: { readonly url: string; readonly number: number } = { url: '', number: 0 };
  /** Maps the index of a failed request to the index of the retry that succeeded. */
  readonly retries = new Map<number, number>();
  /** True if the file is a NetLog in the default mode, which strips cookies and credentials. */
  isStripped = false;
  #showsCredentials = false;
  #isFromChrome = false;
  /** When a person last typed a password. A success after that is a new attempt, and no retry. */
  #passwordSentAt = -1;
  readonly #redirects: ExpiringMap<DiagnosisEntry[]>;
  /** The recent failures, by their path. */
  readonly #failures: ExpiringMap<DiagnosisEntry[]>;

  constructor(createMap: MapFactory, factsOf: (handle: string) => Facts | undefined) {
    this.cookies = new CookieJar(createMap, factsOf);
    this.cookieSources = new CookieSources(createMap, factsOf);
    this.tokens = new Tokens(createMap);
    this.#redirects = createMap(FOLLOW_MS);
    this.#failures = createMap(60_000);
  }

  /**
   * True if the file may be Chrome's sanitized export, which removes Cookie, Set-Cookie and Authorization without
   * saying so.
   */
  get mayBeSanitized(): boolean {
    return this.isStripped || (this.#isFromChrome && !this.#showsCredentials);
  }

  /** Returns the redirects that led to an entry, earliest first. */
  hopsTo(entry: DiagnosisEntry): readonly DiagnosisEntry[] {
    return (this.#redirects.size > 0 && this.#redirects.get(entry.target)) || [];
  }

  /** Returns the recent failures that this entry retried successfully. */
  retriedBy(entry: DiagnosisEntry): DiagnosisEntry[] {
    const failures =
      this.#failures.size > 0 &&
      entry.succeeded &&
      (entry.status < 300 || entry.status === 304) &&
      !isRefusedInBody(entry)
        ? this.#failures.get(entry.traits.path)
        : undefined;
    return (
      failures?.filter(
        (failure) =>
          failure.start < entry.start &&
          failure.start >= Math.max(this.#passwordSentAt, entry.start - MAX_RETRY_MS) &&
          requestKey(failure) === requestKey(entry),
      ) ?? []
    );
  }

  wereRetriedSuccessfully(indexes: readonly number[]): boolean {
    return indexes.every((index) => this.retries.has(index));
  }

  add(entry: DiagnosisEntry): void {
    const { sent, received } = entry;
    this.#showsCredentials ||= hasSensitiveHeader(sent, received);
    this.#isFromChrome ||= !entry.connection && isFromChrome(entry.traits, sent);
    this.isStripped ||= entry.connection?.isStripped === true;
    this.cookies.add(entry);
    this.cookieSources.add(entry);
    this.tokens.add(entry);
    if (isPreflight(entry)) return;
    this.session.add(entry, this.tokens.recent.at(-1)?.index === entry.index || this.cookies.setBy(entry).length > 0);
    if ((entry.status === 304 || (entry.status === 200 && entry.mimeType === 'text/html')) && isNavigation(entry))
      this.page = { url: entry.url, number: this.page.number + 1 };

    const [hops, location] = [this.hopsTo(entry), entry.location()];
    if (hops.length > 0) this.#redirects.delete(entry.target);
    if (location) this.#redirects.set(location, [...hops.slice(1 - MAX_HOPS), entry]);

    const repaired = this.retriedBy(entry);
    for (const { index } of repaired) this.retries.set(index, entry.index);
    const { path } = entry.traits;
    if (repaired.length > 0)
      this.#failures.set(
        path,
        (this.#failures.get(path) ?? []).filter((failure) => !repaired.includes(failure)),
      );
    if (entry.succeeded && entry.payload.includes('REDACTED_password_')) this.#passwordSentAt = entry.start;
    if (entry.traits.failed || isRefusedInBody(entry) || isRedirectedToSignIn(entry))
      this.#failures.set(path, [...(this.#failures.get(path) ?? []).slice(1 - MAX_OPEN_FAILURES), entry]);
  }
}
