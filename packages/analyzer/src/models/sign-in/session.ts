// Tracks whether anyone is signed in, as far as the traffic shows.
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import { hasSafeMethod, isTracking } from '../entry-kinds.ts';
import { isSignIn, isSignOut } from './credentials.ts';

const MAX_HOSTS = 100;

export class Session {
  /** The state is unknown until the capture has a sign-in or a sign-out. */
  state: 'unknown' | 'in' | 'out' = 'unknown';
  /** The start time of the latest sign-in. */
  signedInAt = -1;
  /** The start time of the latest request that received a credential, by a sign-in or in another way. */
  grantedAt = -1;

  readonly #signIns = new Map<string, DiagnosisEntry>();
  #latest: DiagnosisEntry | undefined;

  /** Returns the request with which the person signed in at a host, if they have not signed out since. */
  signInAt(host: string): DiagnosisEntry | undefined {
    return this.#signIns.get(host);
  }

  /** Takes the latest sign-in back, because the server turned out to refuse it under a successful status. */
  undoSignIn(): void {
    this.state = 'unknown';
    this.#signIns.delete(this.#latest?.host ?? '');
  }

  /** Adds an entry. `grants` is true if its response has a new token or session cookie. */
  add(entry: DiagnosisEntry, grants: boolean): void {
    if (!entry.succeeded) return;
    if (isSignOut(entry)) {
      this.state = 'out';
      this.#signIns.clear();
    } else if (isSignIn(entry)) {
      this.state = 'in';
      this.#latest = entry;
      if (this.#signIns.size < MAX_HOSTS || this.#signIns.has(entry.host)) this.#signIns.set(entry.host, entry);
      this.signedInAt = this.grantedAt = entry.start;
    } else if (grants && (!hasSafeMethod(entry) || entry.status >= 300) && !isTracking(entry)) {
      // A plain GET does not count, because pages and settings give sessions and public keys to anonymous visitors too.
      if (this.state === 'out' && !hasSafeMethod(entry)) this.state = 'unknown';
      this.grantedAt = entry.start;
    }
  }
}
