// A link lets something with no credential, such as curl or a browser tab, make one chosen call for a short time.
import { createHmac } from 'node:crypto';
import { inspectUploadLink, type Operation, pairBrowser, sendToUploadLink } from '@harken/contract';
import { and, eq, gt, lt } from 'drizzle-orm';
import { z } from 'zod';
import { ApiError, type Arguments, type FeatureFactory, type ProjectContext } from '../../operation/index.ts';
import { NOW, onlyRow, secondsFromNow } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { hashCode, randomCode } from '../../platform/keys/codes.ts';
import { open, seal } from '../../platform/keys/seal.ts';
import { startSweep } from '../../platform/repeat.ts';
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

// A filter may quote a secret. With a key that comes from the code, not even HARKEN_SECRET opens stored arguments.
const keyOf = (code: string): Buffer => createHmac('sha256', code).update('link arguments').digest();

const deadLink = (): ApiError =>
  new ApiError(
    404,
    'link_not_found',
    'This link has expired, was used, or its maker has lost access. Ask for a new one.',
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

/** A link serves one operation, though an upload link also says what it takes, and a pairing serves all of a browser's. */
function madeForOf(operation: Operation): Operation {
  if (operation.access.by === 'link' && operation.access.isPairing) return pairBrowser;
  return operation === inspectUploadLink ? sendToUploadLink : operation;
}

/** The link, with the access that its maker has now. */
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

/** Of parallel uses of a one-time link, one runs. A busy service gives the link back, since it asks for a retry. */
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
  close: startSweep(log, 3600, () => db.delete(table).where(lt(table.expiresAt, NOW))),
});
