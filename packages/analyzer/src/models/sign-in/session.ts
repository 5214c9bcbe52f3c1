// Tracks whether anyone is signed in, as far as the traffic shows.
import type { Call } from '../diagnosis-entry.ts';
import { isSafe, isTracking } from '../entry-kinds.ts';
import { isSignIn, isSignOut } from './credentials.ts';

export class Session {
  /** The state is unknown until the capture has a sign-in or a sign-out. */
  state: 'unknown' | 'in' | 'out' = 'unknown';
  /** The start time of the latest sign-in. */
  signedInAt = -1;
  /** The start time of the latest request that received a credential, by a sign-in or in another way. */
  grantedAt = -1;

  /** Adds an entry. `grants` is true if its response has a new token or session cookie. */
  add(call: Call, grants: boolean): void {
    if (!call.succeeded) return;
    if (isSignOut(call)) {
      this.state = 'out';
    } else if (isSignIn(call)) {
      this.state = 'in';
      this.signedInAt = this.grantedAt = call.start;
    } else if (grants && (!isSafe(call) || call.status >= 300) && !isTracking(call)) {
      // A plain GET does not count, because pages and settings give sessions and public keys to anonymous visitors too.
      if (this.state === 'out' && !isSafe(call)) this.state = 'unknown';
      this.grantedAt = call.start;
    }
  }
}
