import { completeSetup, getSetupStatus } from '@harken/contract';
import { and, eq, gt, sql } from 'drizzle-orm';
import { ApiError, type Handler, handle } from '../../operation/index.ts';
import { NOW, onlyRow, secondsFromNow } from '../../platform/database/columns.ts';
import { LOCKS } from '../../platform/database/locks.ts';
import type { Db } from '../../platform/database/open.ts';
import { hashCode, randomCode } from '../../platform/keys/codes.ts';
import type { Services } from '../../platform/services.ts';
import { writeAudit } from '../audit/trail.ts';
import { addProject } from '../projects/memberships.ts';
import { people, setupCodes } from '../tables/accounts.ts';
import { hashPassword } from './passwords.ts';
import { type Account, describePerson } from './people.ts';
import { startSession } from './sessions.ts';
import { rememberAddress } from './throttle.ts';

export const needsSetup = async (db: Db): Promise<boolean> => (await db.$count(people)) === 0;

/** Creates the first admin and the default project. Returns undefined if another request created an account first. */
async function addFirstAdmin(db: Db, email: string, password: string): Promise<Account | undefined> {
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.firstAdmin})`);
    if (!(await needsSetup(tx))) return undefined;
    const admin = onlyRow(await tx.insert(people).values({ email, passwordHash, serviceAdmin: true }).returning());
    await addProject(tx, 'default', admin.id);
    await tx.delete(setupCodes);
    return admin;
  });
}

/**
 * Runs at start-up, and does nothing once an account exists. It creates the first admin from the settings if they name
 * one. Otherwise it returns a setup link.
 */
export async function prepareSetup(services: Services): Promise<string | undefined> {
  const { db, settings } = services;
  if (!(await needsSetup(db))) return undefined;
  if (settings.admin) {
    const admin = await addFirstAdmin(db, settings.admin.email, settings.admin.password);
    if (admin)
      await writeAudit(services, {
        operation: completeSetup.name,
        channel: 'command',
        ids: [admin.id],
        argumentNames: [],
      });
    return undefined;
  }
  const code = randomCode();
  await db.insert(setupCodes).values({ codeHash: hashCode(code), expiresAt: secondsFromNow(24 * 3600) });
  return `${settings.publicUrl}/setup#${code}`;
}

const alreadySetUp = (): ApiError =>
  new ApiError(409, 'already_set_up', 'Harken already has its first admin. Sign in, or ask for an invite.');

export const setupHandlers: readonly Handler[] = [
  handle(getSetupStatus, async (_input, { services }) => ({
    needed: await needsSetup(services.db),
    passwords: services.settings.passwords,
    singleSignOn: services.settings.sso?.name,
  })),

  handle(completeSetup, async ({ code, email, password }, { services, address, setSession, auditIds, identify }) => {
    const { db } = services;
    if (!(await needsSetup(db))) throw alreadySetUp();
    if (
      (await db.$count(setupCodes, and(eq(setupCodes.codeHash, hashCode(code)), gt(setupCodes.expiresAt, NOW)))) === 0
    ) {
      const message = 'This setup link is wrong, or over a day old. Restart Harken and open the link that it prints.';
      throw new ApiError(403, 'invalid_setup_code', message);
    }
    const admin = await addFirstAdmin(db, email, password);
    if (!admin) throw alreadySetUp();
    auditIds(admin.id);
    identify(admin.id);
    await rememberAddress(db, email, address);
    setSession(await startSession(db, admin));
    return describePerson(services, admin);
  }),
];
