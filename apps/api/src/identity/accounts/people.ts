import type { Me } from '@harken/contract';
import { and, eq, isNull, ne } from 'drizzle-orm';
import type { BaseContext, Person } from '../../operation/handler.ts';
import { ApiError } from '../../platform/api-error.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import type { Services } from '../../platform/services.ts';
import { findMemberships, personColumns } from '../projects/memberships.ts';
import { people, sessions } from '../tables/accounts.ts';
import { hashPassword, verifyPassword } from './passwords.ts';
import { throttled } from './throttle.ts';

export type Account = typeof people.$inferSelect;

export async function findAccount(db: Db, email: string): Promise<Account | undefined> {
  const [account] = await db
    .select()
    .from(people)
    .where(and(eq(people.email, email), isNull(people.serviceName)));
  return account;
}

export function requirePasswords({ settings }: Services): void {
  if (!settings.passwords)
    throw new ApiError(403, 'passwords_off', `Passwords are switched off here. Use ${settings.sso?.name}.`);
}

/**
 * Returns the account if the password is right. Every password check must use this function, so that all are rate
 * limited.
 */
export async function checkPassword(
  { services, address, auditIds, identify }: BaseContext,
  email: string,
  password: string,
): Promise<Account | undefined> {
  requirePasswords(services);
  const account = await findAccount(services.db, email);
  if (account) auditIds(account.id);
  const right = await throttled(services.db, email, address, () =>
    verifyPassword(password, account?.passwordHash || undefined),
  );
  if (account) identify(account.id);
  return right ? account : undefined;
}

/**
 * Sets a new password and ends every session of the person except `keepSession`. When the change comes from a session,
 * it returns false if the password was changed since it was checked. That stops a stolen session from undoing a reset.
 */
export async function setPassword(db: Db, account: Account, password: string, keepSession?: string): Promise<boolean> {
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    const unchanged = keepSession === undefined ? undefined : eq(people.passwordHash, account.passwordHash);
    const changed = await tx
      .update(people)
      .set({ passwordHash })
      .where(and(eq(people.id, account.id), unchanged))
      .returning({ id: people.id });
    if (changed.length === 0) return false;
    const others = keepSession === undefined ? undefined : ne(sessions.id, keepSession);
    await tx.delete(sessions).where(and(eq(sessions.personId, account.id), others));
    return true;
  });
}

export async function describePerson({ db, settings }: Services, { id }: Pick<Person, 'id'>): Promise<Me> {
  const found = await findMemberships(db, id);
  const { passwordHash, ...person } = onlyRow(
    await db
      .select({ ...personColumns, passwordHash: people.passwordHash })
      .from(people)
      .where(eq(people.id, id)),
  );
  const projects = found.map(({ project, role }) => ({ id: project.id, name: project.name, role }));
  return { ...person, hasPassword: settings.passwords && passwordHash !== '', projects, publicUrl: settings.publicUrl };
}
