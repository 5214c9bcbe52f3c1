// A connected OAuth client is stored as a row of the tokens table. So it is checked, audited and revoked like a token
// made in the dashboard.
import { and, eq, isNotNull, lt } from 'drizzle-orm';
import { NOW, secondsFromNow } from '../../platform/database/columns.ts';
import type { Services } from '../../platform/services.ts';
import { writeAudit } from '../audit/trail.ts';
import { tokens } from '../tables/tokens.ts';
import { TOKEN_SECONDS } from '../tokens/rows.ts';

/**
 * The time allowed from a client's request until it uses its code. It is long enough for a person to look up their
 * password.
 */
export const CONSENT_SECONDS = 15 * 60;

export const IS_CONNECTION = isNotNull(tokens.redirectUri);

type NewConnection = Omit<typeof tokens.$inferInsert, 'expiresAt'> & { readonly redirectUri: string };

/** Stores a client that a person has approved. The row expires soon unless the client fetches its token. */
export async function addConnection({ db }: Services, connection: NewConnection): Promise<void> {
  await db.insert(tokens).values({ ...connection, expiresAt: secondsFromNow(CONSENT_SECONDS) });
}

export async function renewConnection({ db }: Services, id: string): Promise<void> {
  await db
    .update(tokens)
    .set({ expiresAt: secondsFromNow(TOKEN_SECONDS) })
    .where(eq(tokens.id, id));
}

/**
 * Disconnects a client. This happens when it revokes its own token, or when its code or refresh token is used twice.
 */
export async function endConnection(services: Services, id: string): Promise<void> {
  const [ended] = await services.db
    .delete(tokens)
    .where(and(eq(tokens.id, id), IS_CONNECTION))
    .returning({ projectKey: tokens.projectKey, personId: tokens.personId, tokenId: tokens.id });
  if (ended)
    await writeAudit(services, {
      ...ended,
      operation: 'end_connection',
      channel: 'oauth',
      ids: [id],
      argumentNames: [],
    });
}

export async function deleteLapsedConnections({ db }: Services): Promise<void> {
  await db.delete(tokens).where(and(IS_CONNECTION, lt(tokens.expiresAt, NOW)));
}
