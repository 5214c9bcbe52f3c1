import { lt, sql } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import { NOW, onlyRow, secondsFromNow } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { rateCounts } from '../tables/rate-limits.ts';

export interface Rate {
  readonly name: string;
  readonly limit: number;
  readonly seconds: number;
  /** The sentence that a caller gets when the limit is reached. */
  readonly refusal: string;
}

/** Counts uses in a fixed time window, and rejects with a 429 once they exceed the limit. */
export async function enforceRate(
  db: Db,
  { name, limit, seconds, refusal }: Rate,
  caller: string,
  uses = 1,
): Promise<void> {
  const isOver = sql`${rateCounts.expiresAt} <= now()`;
  const { count, wait } = onlyRow(
    await db
      .insert(rateCounts)
      .values({ key: `${name} ${caller}`, count: uses, expiresAt: secondsFromNow(seconds) })
      .onConflictDoUpdate({
        target: rateCounts.key,
        set: {
          count: sql`case when ${isOver} then 0 else ${rateCounts.count} end + excluded.count`,
          expiresAt: sql`case when ${isOver} then excluded.expires_at else ${rateCounts.expiresAt} end`,
        },
      })
      .returning({
        count: rateCounts.count,
        wait: sql<number>`ceil(extract(epoch from ${rateCounts.expiresAt} - now()))::int`,
      }),
  );
  if (count > limit)
    throw new ApiError(429, 'rate_limited', `${refusal} Try again in ${wait} s.`, { retryAfter: wait });
}

export async function forgetOldCounts(db: Db): Promise<void> {
  await db.delete(rateCounts).where(lt(rateCounts.expiresAt, NOW));
}
