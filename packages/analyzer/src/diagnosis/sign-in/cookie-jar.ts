// The session cookies that responses set, including those that a browser would refuse.
import { responseCookies, type SetCookie } from '../../cookies.ts';
import { type Facts, handlesIn } from '../../secrets/handles.ts';
import type { Call } from '../call.ts';
import type { Remember } from '../history.ts';
import type { Memory } from '../memory.ts';
import { expiryOf, type Obstacle, whyRejected } from './cookie-rules.ts';
import { type Credential, CSRF_NAME, isSameValue, isSessionName, isSignIn, sessionCookies } from './credentials.ts';

const MAX_PER_SITE = 30;
/** A redirect's next request can start a little before its own recorded end. */
const SLACK_MS = 20;

export interface Stored {
  readonly cookie: SetCookie;
  readonly setter: Call;
  readonly isFromSignIn: boolean;
  /** Cleared if the cookie is sent after all, as it is by an old browser or a program. */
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

  /** Oldest first. */
  of(site: string): readonly Stored[] {
    return this.#bySite.get(site) ?? [];
  }

  /** The sessions that a call sends: those known by name, and those that the jar holds under any name. */
  sentWith(call: Call): readonly Credential[] {
    const named = sessionCookies(call);
    if (named.length > 0 || !call.sent.has('cookie')) return named;
    return this.of(call.site).flatMap(({ cookie: { name, value }, isFromSignIn }) => {
      const [handle] = handlesIn(value);
      return handle && isFromSignIn && call.sent.get('cookie')?.includes(handle) ? [{ name, handle }] : [];
    });
  }

  /** The cookies that had been set when a call started, and that it lacks although it has no newer session; newest first. */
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
    // Of the cookies in one response, the one that scripts cannot read is the session.
    const isHidden = (stored: Stored): boolean => stored.cookie.attributes.has('httponly');
    const isNewer = (stored: Stored): boolean =>
      !newest ||
      stored.setter.start > newest.setter.start ||
      (stored.setter === newest.setter &&
        !earlier.some((other) => other.setter === stored.setter && isSent(other) && isHidden(other)) &&
        (isHidden(stored) || !isSessionName(newest.cookie.name)));
    return earlier.filter((stored) => !isSent(stored) && isNewer(stored)).reverse();
  }

  /** What a call's response adds: the same objects for a rule and for the jar, which may later clear a rejection. */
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
      // A refresh token is kept from most requests on purpose.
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
