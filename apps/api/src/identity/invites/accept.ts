import { acceptInvite, inspectInvite, MIN_PASSWORD_LENGTH } from '@harken/contract';
import { and, eq, gt } from 'drizzle-orm';
import type { AnyoneContext } from '../../operation/handler.ts';
import { ApiError, type Handler, handle } from '../../operation/index.ts';
import { NOW } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { type Account, checkPassword, describePerson, findAccount, requirePasswords } from '../accounts/people.ts';
import { startSession } from '../accounts/sessions.ts';
import { rememberAddress } from '../accounts/throttle.ts';
import { people } from '../tables/accounts.ts';
import { invites } from '../tables/invites.ts';
import { memberships, projects } from '../tables/projects.ts';

type Invite = typeof invites.$inferSelect;

const deadInvite = (): ApiError =>
  new ApiError(
    404,
    'invite_not_found',
    'This invite has expired, or was used or withdrawn. Ask a project admin for a new one.',
  );

async function findInvite(db: Db, code: string): Promise<{ invite: Invite; project: { id: string; name: string } }> {
  const [found] = await db
    .select({ invite: invites, project: { id: projects.id, name: projects.name } })
    .from(invites)
    .innerJoin(projects, eq(projects.key, invites.projectKey))
    .innerJoin(
      memberships,
      and(eq(memberships.projectKey, invites.projectKey), eq(memberships.personId, invites.invitedBy)),
    )
    .where(and(eq(invites.codeHash, hashCode(code)), gt(invites.expiresAt, NOW), eq(memberships.role, 'admin')));
  if (!found) throw deadInvite();
  return found;
}

async function join(tx: Db, { id, projectKey, role }: Invite, personId: string): Promise<void> {
  const [taken] = await tx.delete(invites).where(eq(invites.id, id)).returning({ id: invites.id });
  if (!taken) throw deadInvite();
  await tx.insert(memberships).values({ projectKey, personId, role }).onConflictDoNothing();
}

async function joinAsNew(db: Db, invite: Invite, password = ''): Promise<Account> {
  if (password.length < MIN_PASSWORD_LENGTH) {
    throw new ApiError(400, 'invalid_argument', `Choose a password of at least ${MIN_PASSWORD_LENGTH} characters.`);
  }
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    const [account] = await tx
      .insert(people)
      .values({ email: invite.email, passwordHash })
      .onConflictDoNothing()
      .returning();
    if (!account)
      throw new ApiError(
        409,
        'account_exists',
        'An account for this address has just been made. Open the invite again.',
      );
    await join(tx, invite, account.id);
    return account;
  });
}

/**
 * Adds an existing account to the project. The person must be signed in or give their password: the admin who sent the
 * invite also has the link, so the link alone must not open the account.
 */
async function joinAsExisting(
  context: AnyoneContext,
  invite: Invite,
  account: Account,
  password?: string,
): Promise<Account> {
  let proven = account;
  if (context.person?.id !== account.id) {
    const fix = `Give the password of ${account.email}, or sign in with that account first.`;
    if (password === undefined)
      throw new ApiError(401, 'unauthenticated', `This address already has an account. ${fix}`);
    const checked = await checkPassword(context, account.email, password);
    if (!checked) throw new ApiError(401, 'wrong_password', `The password is wrong. ${fix}`);
    proven = checked;
  }
  await context.services.db.transaction((tx) => join(tx, invite, account.id));
  return proven;
}

export const inviteeHandlers: readonly Handler[] = [
  handle(inspectInvite, async ({ code }, { services: { db } }) => {
    const { invite, project } = await findInvite(db, code);
    const { email, role, expiresAt } = invite;
    const hasAccount = (await findAccount(db, email)) !== undefined;
    return { email, role, expiresAt: expiresAt.toISOString(), projectName: project.name, hasAccount };
  }),

  handle(acceptInvite, async ({ code, password }, context) => {
    const { db } = context.services;
    const { invite, project } = await findInvite(db, code);
    const existing = await findAccount(db, invite.email);
    if (!existing) requirePasswords(context.services);
    const account = await (existing
      ? joinAsExisting(context, invite, existing, password)
      : joinAsNew(db, invite, password));
    context.auditIds(invite.id, project.id, account.id);
    context.identify(account.id, invite.projectKey);
    if (context.person?.id !== account.id) {
      await rememberAddress(db, account.email, context.address);
      context.setSession(await startSession(db, account));
    }
    return { ...(await describePerson(context.services, account)), joined: project.id };
  }),
];
