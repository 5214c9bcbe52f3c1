import { and, eq, gt, isNull, lt, not, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { NOW, secondsFromNow } from '../../platform/database/columns.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import type { Services } from '../../platform/services.ts';
import { oauthRecords as table } from '../tables/oauth.ts';

export type Payload = Record<string, unknown>;

/**
 * For this long, the reuse of a spent code or refresh token is detected and disconnects the client. Later it is only
 * refused as unknown.
 */
const SPENT_SECONDS = 7 * 24 * 3600;

const recordPlace = (model: string): string => `oauth ${model}`;

/** Stores oidc-provider's records of one model, such as clients or grants. */
export class Records {
  constructor(
    private readonly services: Pick<Services, 'db' | 'keys'>,
    private readonly model: string,
  ) {}

  async put(id: string, payload: Payload, seconds: number, tokenId?: string): Promise<void> {
    const { db, keys } = this.services;
    const wrapped = keys.wrap(Buffer.from(JSON.stringify(payload)), recordPlace(this.model));
    const changing = { wrapped, expiresAt: secondsFromNow(seconds) };
    await db
      .insert(table)
      .values({ model: this.model, idHash: hashCode(id), tokenId, ...changing })
      .onConflictDoUpdate({ target: [table.model, table.idHash], set: changing });
  }

  async find(id: string): Promise<{ payload: Payload; consumed: boolean } | undefined> {
    const { db, keys } = this.services;
    const [row] = await db.select().from(table).where(this.#live(id));
    if (!row) return undefined;
    const json = keys.unwrap(row.wrapped, recordPlace(this.model)).toString();
    return { payload: z.looseObject({}).parse(JSON.parse(json)), consumed: row.consumed };
  }

  /** Marks a record as used. If two calls run at once, only one returns true. */
  async consume(id: string): Promise<boolean> {
    const rows = await this.services.db
      .update(table)
      .set({ consumed: true, expiresAt: sql`least(${table.expiresAt}, ${secondsFromNow(SPENT_SECONDS)})` })
      .where(and(this.#live(id), not(table.consumed)))
      .returning({ model: table.model });
    return rows.length > 0;
  }

  async keepForever(id: string): Promise<void> {
    await this.services.db.update(table).set({ expiresAt: null }).where(this.#live(id));
  }

  async remove(id: string): Promise<void> {
    await this.services.db.delete(table).where(this.#live(id));
  }

  #live(id: string): SQL | undefined {
    const isLive = or(isNull(table.expiresAt), gt(table.expiresAt, NOW));
    return and(eq(table.model, this.model), eq(table.idHash, hashCode(id)), isLive);
  }
}

export async function deleteExpiredRecords({ db }: Services): Promise<void> {
  await db.delete(table).where(lt(table.expiresAt, NOW));
}
