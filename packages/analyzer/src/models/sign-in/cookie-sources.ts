// Tracks where every cookie was set. The jar follows only sessions, but a sign-in or a form also depends on cookies
// that hold its state or its CSRF token, and two cookies may share a name.
import { type Facts, handlesIn } from '../../base/handles.ts';
import { responseCookies, type SetCookie } from '../../http/cookies.ts';
import { isSameValue, isSessionName } from '../../http/credentials.ts';
import type { Header } from '../../http/entry.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import type { ExpiringMap } from '../expiring-map.ts';
import type { MapFactory } from '../history.ts';
import { type CookieObstacle, expiryOf, pathOf, whyNotSent, whyRejected } from './cookie-rules.ts';

const MAX_PER_SITE = 60;

export interface CookieSource {
  readonly cookie: SetCookie;
  readonly setter: DiagnosisEntry;
}

export interface WithheldCookie extends CookieSource {
  readonly obstacle: CookieObstacle;
}

/** Describes where a cookie is sent. Two cookies of one name exist side by side if this differs. */
export function scopeOf({ cookie, setter }: CookieSource): string {
  const domain = cookie.attributes.get('domain');
  return `${domain ? `Domain=${domain}` : setter.host}; Path=${pathOf(cookie, setter)}`;
}

/** Returns the name of a cookie that a request sent twice with different values. A session's name is preferred. */
export function duplicateCookieIn({ cookies }: DiagnosisEntry): string | undefined {
  const firstValues = new Map(cookies.toReversed().map(({ name, value }) => [name, value]));
  const names = cookies.filter(({ name, value }) => firstValues.get(name) !== value).map(({ name }) => name);
  return names.find(isSessionName) ?? names[0];
}

export class CookieSources {
  readonly #bySite: ExpiringMap<CookieSource[]>;

  constructor(
    createMap: MapFactory,
    private readonly factsOf: (handle: string) => Facts | undefined,
  ) {
    this.#bySite = createMap();
  }

  /** Returns the length that a value had before redaction. */
  lengthOf(value: string): number {
    return handlesIn(value).reduce(
      (length, handle) => length - handle.length + (this.factsOf(handle)?.length ?? handle.length),
      value.length,
    );
  }

  /** Returns where a cookie that a request sent was set. */
  sourceOf({ site }: DiagnosisEntry, { name, value }: Header): CookieSource | undefined {
    return this.#bySite.get(site)?.findLast(({ cookie }) => cookie.name === name && isSameValue(cookie.value, value));
  }

  /** Returns whether a host has set any cookie that is still there. */
  hasAnyFrom({ site, host }: DiagnosisEntry): boolean {
    return this.#bySite.get(site)?.some(({ setter }) => setter.host === host) ?? false;
  }

  /** Returns the cookies that the request's host set and the browser did not send, with the reason, newest first. */
  withheldFrom(entry: DiagnosisEntry): WithheldCookie[] {
    return (this.#bySite.get(entry.site) ?? []).toReversed().flatMap(({ cookie, setter }) => {
      if (setter.host !== entry.host || entry.cookies.some(({ name }) => name === cookie.name)) return [];
      const obstacle = whyRejected(cookie, setter, this.lengthOf(cookie.value)) ?? whyNotSent(cookie, setter, entry);
      return obstacle ? [{ cookie, setter, obstacle }] : [];
    });
  }

  add(setter: DiagnosisEntry): void {
    if (!setter.received.has('set-cookie')) return;
    let held = this.#bySite.get(setter.site) ?? [];
    for (const cookie of responseCookies(setter.source.response.headers)) {
      const source = { cookie, setter };
      held = held.filter((other) => other.cookie.name !== cookie.name || scopeOf(other) !== scopeOf(source));
      const isRemoval = expiryOf(cookie, setter) <= setter.end || cookie.value === '';
      if (!isRemoval) held.push(source);
    }
    this.#bySite.set(setter.site, held.slice(-MAX_PER_SITE));
  }
}
