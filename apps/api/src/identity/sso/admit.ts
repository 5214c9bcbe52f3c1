// Decides which account a single sign-on identity may use, and updates that account's roles from its groups.
import { type Role, roleAtLeast, type SsoRefusal } from '@harken/contract';
import { and, eq, gt, ne, notInArray, sql } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import { NOW, onlyRow } from '../../platform/database/columns.ts';
import { LOCKS } from '../../platform/database/locks.ts';
import type { Db } from '../../platform/database/open.ts';
import type { SsoSettings } from '../../platform/settings/sso.ts';
import { revokeCredentials } from '../accounts/credentials.ts';
import { type Account, findAccount } from '../accounts/people.ts';
import { needsSetup } from '../accounts/setup.ts';
import { people } from '../tables/accounts.ts';
import { invites } from '../tables/invites.ts';
import { memberships, projects } from '../tables/projects.ts';
import { identities } from '../tables/sso.ts';
import type { Identity } from './claims.ts';
import { isGoogle } from './issuers.ts';

/** A refused sign-in. The dashboard's sign-in page has the message for each reason. */
export class SignOnRefusal extends ApiError {
  constructor(
    readonly reason: SsoRefusal,
    readonly personId?: string,
  ) {
    super(403, `sso_${reason}`, reason);
  }
}

const whyNoEmail = ({ emailFault }: Identity): SsoRefusal => emailFault ?? 'no_email';

async function rolesOfGroups(db: Db, { groupRoles }: SsoSettings, { groups }: Identity): Promise<Map<number, Role>> {
  const all = await db.select({ key: projects.key, name: projects.name }).from(projects);
  const roles = new Map<number, Role>();
  for (const { group, project, role } of groupRoles) {
    const key = all.find(({ name }) => name.toLowerCase() === project.toLowerCase())?.key;
    if (key !== undefined && groups.includes(group) && roleAtLeast(role, roles.get(key) ?? 'viewer'))
      roles.set(key, role);
  }
  return roles;
}

const isInvited = (email: string): ReturnType<typeof and> => and(eq(invites.email, email), gt(invites.expiresAt, NOW));

/**
 * Secures an existing account when an identity is first linked to it. Harken never verified the address of an account
 * that was created by an invite, so the inviter may have chosen its password. The password and all other credentials
 * are therefore revoked, unless this browser is already signed in to the account or the account is an admin of the
 * service.
 */
async function secureLinkedAccount(tx: Db, account: Account, signedIn: string | undefined): Promise<Account> {
  if (account.id === signedIn || account.serviceAdmin) return account;
  await revokeCredentials(tx, account.id);
  return onlyRow(await tx.update(people).set({ passwordHash: '' }).where(eq(people.id, account.id)).returning());
}

async function link(tx: Db, identity: Identity, isWelcome: boolean, signedIn: string | undefined): Promise<Account> {
  const { email, issuer, subject } = identity;
  if (email === undefined) throw new SignOnRefusal(whyNoEmail(identity));
  const existing = await findAccount(tx, email);
  if (!existing && !isWelcome && (await tx.$count(invites, isInvited(email))) === 0) throw new SignOnRefusal('unknown');
  const account = existing ?? onlyRow(await tx.insert(people).values({ email, passwordHash: '' }).returning());
  const linked = await tx
    .insert(identities)
    .values({ issuer, subject, personId: account.id })
    .onConflictDoNothing()
    .returning();
  if (linked.length === 0) throw new SignOnRefusal('taken', account.id);
  return secureLinkedAccount(tx, account, signedIn);
}

async function followGroups(tx: Db, personId: string, roles: Map<number, Role>): Promise<void> {
  const theirs = and(eq(memberships.personId, personId), eq(memberships.fromGroup, true));
  await tx.delete(memberships).where(and(theirs, notInArray(memberships.projectKey, [...roles.keys()])));
  for (const [projectKey, role] of roles) {
    await tx.insert(memberships).values({ projectKey, personId, role, fromGroup: true }).onConflictDoNothing();
    await tx
      .update(memberships)
      .set({ role })
      .where(and(theirs, eq(memberships.projectKey, projectKey), ne(memberships.role, role)));
  }
}

/** Accepts the person's open invites. An invite replaces the role from their groups only if its role is higher. */
async function acceptInvites(tx: Db, personId: string, email: string, roles: Map<number, Role>): Promise<void> {
  const byAdmin = sql`exists (select from memberships m where (m.project_key, m.person_id, m.role) = (invites.project_key, invites.invited_by, 'admin'))`;
  for (const { projectKey, role } of await tx
    .delete(invites)
    .where(and(isInvited(email), byAdmin))
    .returning()) {
    const byGroup = roles.get(projectKey);
    if (byGroup && roleAtLeast(byGroup, role)) continue;
    await tx
      .insert(memberships)
      .values({ projectKey, personId, role })
      .onConflictDoUpdate({
        target: [memberships.projectKey, memberships.personId],
        set: { role, fromGroup: false },
        setWhere: eq(memberships.fromGroup, true),
      });
  }
}

/**
 * Checks the allowed domains. Anyone can open a personal Google account with a work address, so with Google the `hd`
 * claim must also name an allowed domain.
 */
function isInDomains({ issuer, email, hostedDomain = '' }: Identity, domains: readonly string[]): boolean {
  if (isGoogle(issuer) && !domains.includes(hostedDomain)) return false;
  return domains.some((domain) => email?.endsWith(`@${domain}`));
}

/**
 * Finds or creates the account for an identity, or throws if it may not sign in. `signedIn` is the id of the person who
 * is already signed in in this browser, if any.
 */
export function admit(
  db: Db,
  settings: SsoSettings,
  identity: Identity,
  signedIn: string | undefined,
): Promise<Account> {
  const { issuer, subject, email, groups } = identity;
  const { domains, adminGroup } = settings;
  return db.transaction(async (tx) => {
    // Take a lock, so that two simultaneous first sign-ins of one person do not create two accounts.
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.identity}::int, hashtext(${subject}))`);
    if (await needsSetup(tx)) throw new SignOnRefusal('setup');
    const [known] = await tx
      .select({ account: people })
      .from(identities)
      .innerJoin(people, eq(people.id, identities.personId))
      .where(and(eq(identities.issuer, issuer), eq(identities.subject, subject)));
    if (domains.length > 0 && !isInDomains(identity, domains))
      throw new SignOnRefusal(email === undefined ? whyNoEmail(identity) : 'domain', known?.account.id);
    // Without the list of groups, removing roles would be a guess, and keeping them would let someone who has left a
    // group use its role for ever.
    if (identity.groupsOmitted) throw new SignOnRefusal('groups_omitted', known?.account.id);
    const roles = await rolesOfGroups(tx, settings, identity);
    const adminByGroup = adminGroup !== undefined && groups.includes(adminGroup);
    const account =
      known?.account ?? (await link(tx, identity, domains.length > 0 || roles.size > 0 || adminByGroup, signedIn));
    if (account.disabledAt) throw new SignOnRefusal('disabled', account.id);

    await followGroups(tx, account.id, roles);
    if (email !== undefined) await acceptInvites(tx, account.id, email, roles);
    const newEmail = email !== undefined && !(await findAccount(tx, email)) ? email : undefined;
    return onlyRow(
      await tx.update(people).set({ adminByGroup, email: newEmail }).where(eq(people.id, account.id)).returning(),
    );
  });
}
