// Tracks the session cookies that responses set, including those that a browser would reject.

import { type Facts, handlesIn } from '../../base/handles.ts';
import { responseCookies, type SetCookie } from '../../http/cookies.ts';
import type { Credential } from '../../http/credentials.ts';
import { CSRF_NAME, isSameValue, isSessionName } from '../../http/credentials.ts';
import type { Call } from '../diagnosis-entry.ts';
import type { Memory } from '../expiring-map.ts';
import type { Remember } from '../history.ts';
import { expiryOf, type Obstacle, whyRejected } from './cookie-rules.ts';
import { isSignIn, sessionCookies } from './credentials.ts';

const MAX_PER_SITE = 30;
/** The request after a redirect can start this many milliseconds before the redirect's recorded end. */
const SLACK_MS = 20;

export interface Stored {
  readonly cookie: SetCookie;
  readonly setter: Call;
  readonly isFromSignIn: boolean;
  /**
   * Why a browser would reject the cookie. It is cleared if the cookie is sent anyway, as an old browser or a program
   * may do.
   */
  rejection: Obstacle | undefined;
}

export class CookieJar {
  readonly #bySite: Memory<Stored[]>;
  #latest: { call: Call; stored: Stored[] } | undefined;

  constructor(
    remember: Remember,
    private readonly factsOf: (handle: string) => Facts | undefined,
  ) {
    this.#bySite = remember();
  }

  /** Returns a site's cookies, oldest first. */
  of(site: string): readonly Stored[] {
    return this.#bySite.get(site) ?? [];
  }

  /**
   * Returns the session cookies that a request sends. They are recognised by their name, or else because a sign-in set
   * them.
   */
  sentWith(call: Call): readonly Credential[] {
    const named = sessionCookies(call);
    if (named.length > 0 || !call.sent.has('cookie')) return named;
    return this.of(call.site).flatMap(({ cookie: { name, value }, isFromSignIn }) => {
      const [handle] = handlesIn(value);
      return handle && isFromSignIn && call.sent.get('cookie')?.includes(handle) ? [{ name, handle }] : [];
    });
  }

  /**
   * Returns the cookies that were set before a request started but that it did not send, newest first. A cookie is left
   * out if the request sent a newer session cookie.
   */
  missingFrom(call: Call): Stored[] {
    const sent = call.cookies;
    const isSent = ({ cookie }: Stored): boolean =>
      sent.some(({ name, value }) => name === cookie.name && isSameValue(value, cookie.value));
    const earlier = this.of(call.site).filter(
      ({ setter }) => setter.end - (setter.entry.timings.receive ?? 0) <= call.start + SLACK_MS,
    );
    const newest = earlier.findLast(
      (stored) => isSent(stored) && (isSessionName(stored.cookie.name) || stored.isFromSignIn),
    );
    // If one response set several cookies, the HttpOnly one is the session.
    const isHidden = (stored: Stored): boolean => stored.cookie.attributes.has('httponly');
    const isNewer = (stored: Stored): boolean =>
      !newest ||
      stored.setter.start > newest.setter.start ||
      (stored.setter === newest.setter &&
        !earlier.some((other) => other.setter === stored.setter && isSent(other) && isHidden(other)) &&
        (isHidden(stored) || !isSessionName(newest.cookie.name)));
    return earlier.filter((stored) => !isSent(stored) && isNewer(stored)).reverse();
  }

  /**
   * Returns the session cookies that an entry's response sets. Rules and the jar get the same objects, so a rule sees
   * it when the jar later clears a rejection.
   */
  setBy(call: Call): Stored[] {
    if (!call.received.has('set-cookie')) return [];
    if (this.#latest?.call !== call) this.#latest = { call, stored: this.#read(call) };
    return this.#latest.stored;
  }

  #read(call: Call): Stored[] {
    const isFromSignIn = call.succeeded && isSignIn(call);
    return responseCookies(call.entry.response.headers).flatMap((cookie) => {
      const [handle] = handlesIn(cookie.value);
      const { name, attributes } = cookie;
      // Exclude refresh tokens, which are deliberately not sent with most requests.
      const isSession =
        (isSessionName(name) || attributes.has('httponly') || isFromSignIn) &&
        !CSRF_NAME.test(name) &&
        !/refresh|^_*cf|^awsalb/i.test(name);
      const isRemoval = expiryOf(cookie, call) <= call.end && Number(attributes.get('max-age') ?? 1) <= 0;
      if (!handle || !isSession || isRemoval) return [];
      return [
        { cookie, setter: call, isFromSignIn, rejection: whyRejected(cookie, call, this.factsOf(handle)?.length ?? 0) },
      ];
    });
  }

  add(call: Call): void {
    const held = call.sent.has('cookie') || call.received.has('set-cookie') ? this.of(call.site) : [];
    for (const stored of held) {
      if (stored.rejection && call.cookies.some(({ value }) => isSameValue(value, stored.cookie.value)))
        stored.rejection = undefined;
    }
    if (!call.received.has('set-cookie')) return;
    const names = new Set(responseCookies(call.entry.response.headers).map(({ name }) => name));
    this.#bySite.set(
      call.site,
      [...held.filter(({ cookie }) => !names.has(cookie.name)), ...this.setBy(call)].slice(-MAX_PER_SITE),
    );
  }
}
