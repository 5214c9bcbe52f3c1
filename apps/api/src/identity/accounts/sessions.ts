import { and, eq, gt } from 'drizzle-orm';
import { ApiError, type Person } from '../../operation/index.ts';
import { NOW, secondsFromNow } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { hashCode, randomCode } from '../../platform/keys/codes.ts';
import { IS_ENABLED, personColumns } from '../projects/memberships.ts';
import { people, sessions } from '../tables/accounts.ts';

export const SESSION_SECONDS = 14 * 24 * 3600;

export interface Session {
  readonly sessionId: string;
  readonly person: Person;
}

/**
 * Starts a session and returns the value for its cookie. `passwordHash` is the hash that the sign-in checked. If the
 * password has changed since then, the sign-in fails.
 */
export function startSession(
  db: Db,
  { id, passwordHash }: { id: string; passwordHash: string },
  seconds = SESSION_SECONDS,
): Promise<string> {
  return db.transaction(async (tx) => {
    const [unchanged] = await tx
      .select({ disabledAt: people.disabledAt })
      .from(people)
      .where(and(eq(people.id, id), eq(people.passwordHash, passwordHash)))
      .for('share');
    if (!unchanged)
      throw new ApiError(401, 'wrong_password', 'The password has just been changed. Sign in with the new one.');
    if (unchanged.disabledAt)
      throw new ApiError(403, 'account_disabled', 'This account is disabled. Ask an admin of the service.');
    const code = randomCode();
    await tx.insert(sessions).values({ codeHash: hashCode(code), personId: id, expiresAt: secondsFromNow(seconds) });
    return code;
  });
}

export async function findSession(db: Db, code: string): Promise<Session | undefined> {
  const [session] = await db
    .select({ sessionId: sessions.id, person: personColumns })
    .from(sessions)
    .innerJoin(people, eq(people.id, sessions.personId))
    .where(and(eq(sessions.codeHash, hashCode(code)), gt(sessions.expiresAt, NOW), IS_ENABLED));
  return session;
}
