// Whether anyone is signed in, as far as the traffic shows.
import type { Call } from '../call.ts';
import { isSafe, isTracking } from '../kinds.ts';
import { isSignIn, isSignOut } from './credentials.ts';

export class Session {
  /** Unknown until the capture has a sign-in or a sign-out. */
  state: 'unknown' | 'in' | 'out' = 'unknown';
  /** The start of the latest sign-in. */
  signedInAt = -1;
  /** The start of the latest call that got a credential, by a sign-in or otherwise. */
  grantedAt = -1;

  /** `grants` says that the response has a new token or session cookie. */
  add(call: Call, grants: boolean): void {
    if (!call.succeeded) return;
    if (isSignOut(call)) {
      this.state = 'out';
    } else if (isSignIn(call)) {
      this.state = 'in';
      this.signedInAt = this.grantedAt = call.start;
    } else if (grants && (!isSafe(call) || call.status >= 300) && !isTracking(call)) {
      // Pages and settings hand out visitors' sessions and public keys, but in answer to a plain GET.
      if (this.state === 'out' && !isSafe(call)) this.state = 'unknown';
      this.grantedAt = call.start;
    }
  }
}
