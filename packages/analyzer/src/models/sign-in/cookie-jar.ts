// Tracks the session cookies that responses set, including those that a browser would reject.

import { type Facts, handlesIn } from '../../base/handles.ts';
import { responseCookies, type SetCookie } from '../../http/cookies.ts';
import { type Credential, CSRF_NAME, isSameValue, isSessionName } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import type { ExpiringMap } from '../expiring-map.ts';
import type { MapFactory } from '../history.ts';
import { type CookieObstacle, expiryOf, whyRejected } from './cookie-rules.ts';
import { isSignIn, sessionCookies } from './credentials.ts';

const MAX_PER_SITE = 30;
const LONG_AGO_MS = 2 * 86_400_000;
/** The request after a redirect can start this many milliseconds before the redirect's recorded end. */
const SLACK_MS = 20;

export interface JarCookie {
  readonly cookie: SetCookie;
  readonly setter: DiagnosisEntry;
  readonly isFromSignIn: boolean;
  /**
   * Why a browser would reject the cookie. It is cleared if the cookie is sent anyway, as an old browser or a program
   * may do.
   */
  rejection: CookieObstacle | undefined;
}

export class CookieJar {
  readonly #bySite: ExpiringMap<JarCookie[]>;
  #latest: { entry: DiagnosisEntry; jarCookie: JarCookie[] } | undefined;

  constructor(
    createMap: MapFactory,
    private readonly factsOf: (handle: string) => Facts | undefined,
  ) {
    this.#bySite = createMap();
  }

  /** Returns a site's cookies, oldest first. */
  of(site: string): readonly JarCookie[] {
    return this.#bySite.get(site) ?? [];
  }

  /**
   * Returns the session cookies that a request sends. They are recognised by their name, or else because a sign-in set
   * them.
   */
  sentWith(entry: DiagnosisEntry): readonly Credential[] {
    const named = sessionCookies(entry);
    if (named.length > 0 || !entry.sent.has('cookie')) return named;
    return this.of(entry.site).flatMap(({ cookie: { name, value }, isFromSignIn }) => {
      const [handle] = handlesIn(value);
      return handle && isFromSignIn && entry.sent.get('cookie')?.includes(handle) ? [{ name, handle }] : [];
    });
  }

  /**
   * Returns the cookies that were set before a request started but that it did not send, newest first. A cookie is left
   * out if the request sent a newer session cookie.
   */
  missingFrom(entry: DiagnosisEntry): JarCookie[] {
    const sent = entry.cookies;
    const isSent = ({ cookie }: JarCookie): boolean =>
      sent.some(({ name, value }) => name === cookie.name && isSameValue(value, cookie.value));
    const earlier = this.of(entry.site).filter(
      ({ setter }) => setter.end - (setter.source.timings.receive ?? 0) <= entry.start + SLACK_MS,
    );
    const newest = earlier.findLast(
      (jarCookie) => isSent(jarCookie) && (isSessionName(jarCookie.cookie.name) || jarCookie.isFromSignIn),
    );
    // If one response set several cookies, the HttpOnly one is the session.
    const isHttpOnly = (jarCookie: JarCookie): boolean => jarCookie.cookie.attributes.has('httponly');
    const isNewer = (jarCookie: JarCookie): boolean =>
      !newest ||
      jarCookie.setter.start > newest.setter.start ||
      (jarCookie.setter === newest.setter &&
        !earlier.some((other) => other.setter === jarCookie.setter && isSent(other) && isHttpOnly(other)) &&
        (isHttpOnly(jarCookie) || !isSessionName(newest.cookie.name)));
    return earlier.filter((jarCookie) => !isSent(jarCookie) && isNewer(jarCookie)).reverse();
  }

  /**
   * Returns the session cookies that an entry's response sets. Rules and the jar get the same objects, so a rule sees
   * it when the jar later clears a rejection.
   */
  setBy(entry: DiagnosisEntry): JarCookie[] {
    if (!entry.received.has('set-cookie')) return [];
    if (this.#latest?.entry !== entry) this.#latest = { entry, jarCookie: this.#read(entry) };
    return this.#latest.jarCookie;
  }

  #read(entry: DiagnosisEntry): JarCookie[] {
    const isFromSignIn = entry.succeeded && isSignIn(entry);
    return responseCookies(entry.source.response.headers).flatMap((cookie) => {
      const [handle] = handlesIn(cookie.value);
      const { name, attributes } = cookie;
      // Exclude refresh tokens, which are deliberately not sent with most requests.
      const isSession =
        (isSessionName(name) || attributes.has('httponly') || isFromSignIn) &&
        !CSRF_NAME.test(name) &&
        !/refresh|^_*cf|^awsalb/i.test(name);
      // A server deletes a cookie with an expiry long ago. One that has only just passed is a mistake, or a wrong clock.
      const isRemoval =
        Number(attributes.get('max-age') ?? 1) <= 0 || expiryOf(cookie, entry) < entry.end - LONG_AGO_MS;
      if (!handle || !isSession || isRemoval) return [];
      return [
        {
          cookie,
          setter: entry,
          isFromSignIn,
          rejection: whyRejected(cookie, entry, this.factsOf(handle)?.length ?? 0),
        },
      ];
    });
  }

  add(entry: DiagnosisEntry): void {
    const held = entry.sent.has('cookie') || entry.received.has('set-cookie') ? this.of(entry.site) : [];
    for (const jarCookie of held) {
      if (jarCookie.rejection && entry.cookies.some(({ value }) => isSameValue(value, jarCookie.cookie.value)))
        jarCookie.rejection = undefined;
    }
    if (!entry.received.has('set-cookie')) return;
    const names = new Set(responseCookies(entry.source.response.headers).map(({ name }) => name));
    this.#bySite.set(
      entry.site,
      [...held.filter(({ cookie }) => !names.has(cookie.name)), ...this.setBy(entry)].slice(-MAX_PER_SITE),
    );
  }
}
