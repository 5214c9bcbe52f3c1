// Sessions, invites, setup links and file links are each a random code, of which the database holds only a hash.
import { createHash, randomBytes } from 'node:crypto';

export function randomCode(): string {
  return randomBytes(32).toString('base64url');
}

/** A fast hash is enough: 256 random bits cannot be guessed. */
export function hashCode(code: string): Buffer {
  return createHash('sha256').update(code).digest();
}
