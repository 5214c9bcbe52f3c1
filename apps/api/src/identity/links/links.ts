// A link is a short-lived URL that lets a client without credentials, such as curl or a browser tab, call one chosen
// operation.
import { createHmac } from 'node:crypto';
import { inspectUploadLink, type Operation, pairBrowser, sendToUploadLink } from '@harken/contract';
import { and, eq, gt, lt } from 'drizzle-orm';
import { z } from 'zod';
import { ApiError, type Arguments, type FeatureFactory, type ProjectContext } from '../../operation/index.ts';
import { startBackgroundTask } from '../../platform/background.ts';
import { NOW, onlyRow, secondsFromNow } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { hashCode, randomCode } from '../../platform/keys/codes.ts';
import { open, seal } from '../../platform/keys/seal.ts';
import { findMemberships, type Membership } from '../projects/memberships.ts';
import { links as table } from '../tables/links.ts';
import { findGrant } from '../tokens/grants.ts';

export interface Link extends Membership {
  readonly linkId: string;
  readonly tokenId?: string;
  readonly tokenName?: string;
  readonly once: boolean;
  readonly args: Arguments;
}

// The link's arguments are encrypted, because a filter may quote a secret. The key is derived from the link's code, so
// even HARKEN_SECRET cannot decrypt them.
const keyOf = (code: string): Buffer => createHmac('sha256', code).update('link arguments').digest();

const deadLink = (): ApiError =>
  new ApiError(
    404,
    'link_not_found',
    'This link has expired or was already used, or the person who created it has lost access. Ask for a new one.',
  );

export async function createLink<Declared extends Operation & { access: { by: 'link' } }>(
  context: ProjectContext,
  operation: Declared,
  args: z.input<Declared['input']>,
  { seconds, once = false, id }: { readonly seconds: number; readonly once?: boolean; readonly id?: string },
): Promise<{ url: string; expiresAt: string }> {
  const { db, settings } = context.services;
  const code = randomCode();
  const rows = await db
    .insert(table)
    .values({
      id,
      codeHash: hashCode(code),
      operation: operation.name,
      projectKey: context.project.key,
      personId: context.person.id,
      tokenId: context.tokenId,
      sealedArguments: seal(keyOf(code), JSON.stringify(args), operation.name),
      once,
      expiresAt: secondsFromNow(seconds),
    })
    .returning({ expiresAt: table.expiresAt });
  return {
    url: settings.publicUrl + operation.route.path.replace(':link', code),
    expiresAt: onlyRow(rows).expiresAt.toISOString(),
  };
}

/**
 * Returns the operation that a link must have been created for, in order to call `operation`. Usually this is
 * `operation` itself. But an upload link can also be inspected, and a browser's pairing link serves all of that
 * browser's operations.
 */
function madeForOf(operation: Operation): Operation {
  if (operation.access.by === 'link' && operation.access.isPairing) return pairBrowser;
  return operation === inspectUploadLink ? sendToUploadLink : operation;
}

/** Finds a link by its code. The link has whatever access its creator has at this moment. */
export async function findLink(db: Db, operation: Operation, code: string): Promise<Link> {
  const [row] = await db
    .select()
    .from(table)
    .where(and(eq(table.codeHash, hashCode(code)), gt(table.expiresAt, NOW)));
  const madeFor = madeForOf(operation);
  if (row?.operation !== madeFor.name) throw deadLink();
  const maker = row.tokenId
    ? await findGrant(db, row.tokenId)
    : (await findMemberships(db, row.personId)).find(({ project }) => project.key === row.projectKey);
  if (!maker) throw deadLink();
  const written = madeFor === pairBrowser ? '{}' : open(keyOf(code), row.sealedArguments, madeFor.name).toString();
  const args = z.record(z.string(), z.unknown()).parse(JSON.parse(written));
  return { ...maker, linkId: row.id, once: row.once, args };
}

/**
 * Runs a call made through a link. If a one-time link is used several times in parallel, only one call runs. After a
 * 503 the link can be used again, because the client was told to retry.
 */
export async function useLink<Result>(db: Db, link: Link, run: () => Promise<Result>): Promise<Result> {
  if (!link.once) return run();
  const isThis = eq(table.id, link.linkId);
  const claimed = await db
    .update(table)
    .set({ used: true })
    .where(and(isThis, eq(table.used, false)))
    .returning({ id: table.id });
  if (claimed.length === 0) throw deadLink();
  try {
    return await run();
  } catch (error) {
    if (error instanceof ApiError && error.status === 503) await db.update(table).set({ used: false }).where(isThis);
    throw error;
  }
}

export const links: FeatureFactory = ({ db, log }) => ({
  handlers: [],
  close: startBackgroundTask(log, 3600, () => db.delete(table).where(lt(table.expiresAt, NOW))),
});
