// Sessions, invites, setup links and file links are each identified by a random code. The database stores only a hash
// of the code.
import { createHash, randomBytes } from 'node:crypto';

export function randomCode(): string {
  return randomBytes(32).toString('base64url');
}

/** A fast hash is enough here, because a code has 256 random bits and cannot be guessed. */
export function hashCode(code: string): Buffer {
  return createHash('sha256').update(code).digest();
}
