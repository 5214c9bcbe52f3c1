import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

// The scrypt cost: 32 MiB for each hash, computed three times. Node hashes on four threads, so hashing never takes more
// than 128 MiB, however many people sign in at once.
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Normalize the password, because keyboards encode the same accented letter in different ways.
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, hash) => {
      if (error) reject(error);
      else resolve(hash);
    });
  });
}

// The cost is stored with each hash, so that it can be raised without locking anyone out.
const format = (salt: Buffer, hash: Buffer): string =>
  ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), hash.toString('base64')].join('$');

const DUMMY_HASH = format(randomBytes(16), randomBytes(32));

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  return format(salt, await derive(password, salt, COST));
}

/**
 * Checks a password. Without a stored hash it checks against a dummy, so that the response time does not reveal who has
 * an account.
 */
export async function verifyPassword(password: string, stored: string = DUMMY_HASH): Promise<boolean> {
  const [, N, r, p, salt = '', hash = ''] = stored.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(hash, 'base64'));
}
