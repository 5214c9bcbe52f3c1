import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

// 32 MiB for each hash, three times over: Node's four threads then hold at most 128 MiB, whatever arrives.
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accented letter.
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, hash) => {
      if (error) reject(error);
      else resolve(hash);
    });
  });
}

// The cost is stored with each hash, so that it can be raised without locking anyone out.
const format = (salt: Buffer, hash: Buffer): string =>
  ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), hash.toString('base64')].join('$');

const NOBODY = format(randomBytes(16), randomBytes(32));

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  return format(salt, await derive(password, salt, COST));
}

/** With no stored hash it does the same work, so that the time taken does not tell who has an account. */
export async function verifyPassword(password: string, stored: string = NOBODY): Promise<boolean> {
  const [, N, r, p, salt = '', hash = ''] = stored.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(hash, 'base64'));
}
