import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/open.ts';
import { sessions } from '../tables/accounts.ts';
import { invites } from '../tables/invites.ts';
import { links } from '../tables/links.ts';
import { tokens } from '../tables/tokens.ts';

/**
 * Deletes every credential that lets someone act as this person, except the password. The tokens table includes
 * connected OAuth clients, and the links table includes paired browsers and upload links. Invites that the person sent
 * go too, because they could use one to get back in.
 */
export async function revokeCredentials(tx: Db, personId: string): Promise<void> {
  for (const table of [sessions, tokens, links]) await tx.delete(table).where(eq(table.personId, personId));
  await tx.delete(invites).where(eq(invites.invitedBy, personId));
}
