import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Services } from '../../platform/services.ts';
import { writeAudit } from '../audit/trail.ts';
import { people } from '../tables/accounts.ts';
import { tokens } from '../tables/tokens.ts';
import { findAccount, setPassword } from './people.ts';
import { forgetAttempts } from './throttle.ts';

export interface Recovery {
  readonly email: string;
  readonly password: string;
  readonly revokedTokens: number;
}

/**
 * Gives a person a new, random password and ends their sessions. `harken admin` runs this for an operator who has
 * access to the database.
 */
export async function resetPassword(
  services: Services,
  given: string,
  options: { revokeTokens: boolean },
): Promise<Recovery> {
  const { db } = services;
  const account = await findAccount(db, given.trim().toLowerCase());
  if (!account) {
    const admins = await db.select({ email: people.email }).from(people).where(eq(people.serviceAdmin, true));
    const hint =
      admins.length > 0
        ? `The service's admin is ${admins.map(({ email }) => email).join(', ')}.`
        : 'No account exists yet. `harken serve` prints a link that creates the first one.';
    throw new Error(`There is no account for ${given}. ${hint}`);
  }
  const password = randomBytes(12).toString('hex');
  await setPassword(db, account, password);
  await forgetAttempts(db, account.email);
  const revoked = options.revokeTokens
    ? await db.delete(tokens).where(eq(tokens.personId, account.id)).returning({ id: tokens.id })
    : [];
  const ids = [account, ...revoked].map(({ id }) => id);
  await writeAudit(services, { operation: 'reset_password', channel: 'command', ids, argumentNames: [] });
  return { email: account.email, password, revokedTokens: revoked.length };
}
