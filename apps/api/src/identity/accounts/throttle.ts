// Limits password guessing. An attempt is counted before the password is checked, so sending many in parallel gains
// nothing. A correct attempt is then subtracted again.
import { plural } from '@harken/analyzer';
import { and, eq, gt, sql } from 'drizzle-orm';
import ipaddr from 'ipaddr.js';
import { ApiError } from '../../operation/index.ts';
import { NOW, onlyRow, secondsFromNow } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import { passwordAttempts as attempts, knownAddresses } from '../tables/accounts.ts';

export const ATTEMPT_LIMITS = { accountFromAddress: 10, address: 50, account: 30 } as const;
const WINDOW_SECONDS = 15 * 60;
const KNOWN_SECONDS = 90 * 24 * 3600;
const ALL = '*';

interface Counter {
  readonly account: string;
  readonly address: string;
  readonly limit: number;
}

const accountOf = (email: string): string => hashCode(email).toString('base64url');

/**
 * Returns the network that an address counts toward. An IPv6 address counts as its /64, because one customer holds that
 * whole range. The port is removed, because some proxies add it and it changes with each connection.
 */
export function networkOf(address: string): string {
  const bare = address.replace(/^\[(.+)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(bare)) return 'unknown';
  const parsed = ipaddr.process(bare);
  return parsed instanceof ipaddr.IPv6
    ? `${parsed.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(':')}::/64`
    : parsed.toString();
}

async function countersFor(db: Db, account: string, address: string): Promise<Counter[]> {
  const known = await db.$count(
    knownAddresses,
    and(eq(knownAddresses.account, account), eq(knownAddresses.address, address), gt(knownAddresses.expiresAt, NOW)),
  );
  return [
    { account, address, limit: ATTEMPT_LIMITS.accountFromAddress },
    { account: ALL, address, limit: ATTEMPT_LIMITS.address },
    // The account-wide limit does not apply at an address where the person has signed in before, so that an attacker
    // cannot lock them out.
    ...(known > 0 ? [] : [{ account, address: ALL, limit: ATTEMPT_LIMITS.account }]),
  ];
}

async function count(db: Db, { account, address, limit }: Counter): Promise<void> {
  const over = sql`${attempts.expiresAt} <= now()`;
  const rows = await db
    .insert(attempts)
    .values({ account, address, count: 1, expiresAt: secondsFromNow(WINDOW_SECONDS) })
    .onConflictDoUpdate({
      target: [attempts.account, attempts.address],
      set: {
        count: sql`case when ${over} then 1 else ${attempts.count} + 1 end`,
        expiresAt: sql`case when ${over} then excluded.expires_at else ${attempts.expiresAt} end`,
      },
    })
    .returning({
      count: attempts.count,
      wait: sql<number>`ceil(extract(epoch from ${attempts.expiresAt} - now()))::int`,
    });
  const row = onlyRow(rows);
  if (row.count <= limit) return;
  const minutes = Math.ceil(row.wait / 60);
  const message = `Too many wrong passwords. Try again in ${plural(minutes, 'a minute', `${minutes} minutes`)}.`;
  throw new ApiError(429, 'too_many_attempts', message, { retryAfter: row.wait });
}

/** Runs the password check, or rejects with a 429 if there were too many wrong attempts. */
export async function throttled(db: Db, email: string, from: string, check: () => Promise<boolean>): Promise<boolean> {
  const [account, address] = [accountOf(email), networkOf(from)];
  const counters = await countersFor(db, account, address);
  // A refused attempt rolls back, so it adds no rows and does not count toward the other limits. Every attempt locks
  // its rows in the same order, which avoids deadlocks.
  await db.transaction(async (tx) => {
    for (const counter of counters) await count(tx, counter);
  });
  if (!(await check())) return false;
  for (const counter of counters) {
    await db
      .update(attempts)
      .set({ count: sql`greatest(${attempts.count} - 1, 0)` })
      .where(and(eq(attempts.account, counter.account), eq(attempts.address, counter.address)));
  }
  await rememberAddress(db, email, from);
  return true;
}

export async function rememberAddress(db: Db, email: string, from: string): Promise<void> {
  const expiresAt = secondsFromNow(KNOWN_SECONDS);
  await db
    .insert(knownAddresses)
    .values({ account: accountOf(email), address: networkOf(from), expiresAt })
    .onConflictDoUpdate({ target: [knownAddresses.account, knownAddresses.address], set: { expiresAt } });
}

export async function forgetAttempts(db: Db, email: string): Promise<void> {
  await db.delete(attempts).where(eq(attempts.account, accountOf(email)));
}
