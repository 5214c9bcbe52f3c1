import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/open.ts';
import { sessions } from '../tables/accounts.ts';
import { invites } from '../tables/invites.ts';
import { links } from '../tables/links.ts';
import { tokens } from '../tables/tokens.ts';

/**
 * Deletes everything that lets someone act as this person, apart from the password. Connected OAuth clients are among the
 * tokens, and paired browsers and upload links among the links. An invite that they sent would be a way back in.
 */
export async function revokeCredentials(tx: Db, personId: string): Promise<void> {
  for (const table of [sessions, tokens, links]) await tx.delete(table).where(eq(table.personId, personId));
  await tx.delete(invites).where(eq(invites.invitedBy, personId));
}
