import {
  addTrustedAuthorities,
  listTrustedAuthorities,
  removeTrustedAuthority,
  type TrustedAuthority,
} from '@harken/contract';
import { and, eq } from 'drizzle-orm';
import { withProjectLock } from '../../identity/projects/lock.ts';
import { trustedAuthorities as table } from '../../identity/tables/trusted-authorities.ts';
import { ApiError, type FeatureFactory, handle, type ProjectContext } from '../../operation/index.ts';
import { projectOfId } from '../../operation/project-of-id.ts';
import type { Db } from '../../platform/database/open.ts';
import { awaitConfirmation, notifyProjectRecorders } from '../recorders/commands.ts';
import { readCertificates } from './pem.ts';

const MAX_AUTHORITIES = 50;

async function authoritiesOf(db: Db, projectKey: number): Promise<TrustedAuthority[]> {
  const rows = await db.select().from(table).where(eq(table.projectKey, projectKey)).orderBy(table.subject, table.id);
  return rows.map((row) => ({ ...row, expiresAt: row.expiresAt.toISOString() }));
}

/** Waits for the open recordings, so that a request which is sent right after the change is verified accordingly. */
async function applyToRecordings({ services: { sql }, project }: ProjectContext): Promise<void> {
  const keys = await notifyProjectRecorders(sql, project.key);
  await Promise.all(keys.map((key) => awaitConfirmation(sql, key)));
}

const add = handle(addTrustedAuthorities, async ({ pem }, context) => {
  const projectKey = context.project.key;
  const given = readCertificates(pem);
  // A company's bundle often still has its old roots, so they are no reason to refuse the others.
  const valid = given.filter(({ expiresAt }) => expiresAt.getTime() > Date.now());
  const expired = given.filter((each) => !valid.includes(each)).map(({ subject }) => subject);
  if (valid.length === 0)
    throw new ApiError(400, 'invalid_argument', `The certificate of ${expired[0]} has expired. Add its current one.`);
  const items = await withProjectLock(context.services.db, projectKey, async (tx) => {
    await tx
      .insert(table)
      .values(valid.map((each) => ({ ...each, projectKey })))
      .onConflictDoNothing();
    const all = await authoritiesOf(tx, projectKey);
    if (all.length > MAX_AUTHORITIES)
      throw new ApiError(
        400,
        'invalid_argument',
        `A project can trust at most ${MAX_AUTHORITIES} certificates, so nothing was saved. Add only your own, because the public authorities are already trusted.`,
      );
    return all.filter(({ fingerprint }) => valid.some((each) => each.fingerprint === fingerprint));
  });
  // The fingerprint says what was trusted even after its row has been removed.
  context.auditIds(...items.flatMap(({ id, fingerprint }) => [id, fingerprint]));
  await applyToRecordings(context);
  return { items, expired };
});

const remove = handle(removeTrustedAuthority, async ({ id }, context) => {
  const [removed] = await context.services.db
    .delete(table)
    .where(and(eq(table.projectKey, context.project.key), eq(table.id, id)))
    .returning();
  if (!removed) throw new ApiError(404, 'not_found', 'The project does not trust a certificate with this id.');
  context.auditIds(id, removed.fingerprint);
  await applyToRecordings(context);
  return {};
});

const list = handle(listTrustedAuthorities, async (_input, { services, project }) => ({
  items: await authoritiesOf(services.db, project.key),
}));

export const trustedAuthorities: FeatureFactory = ({ db }) => ({
  handlers: [list, add, remove],
  projectOf: projectOfId((id) => db.select({ key: table.projectKey }).from(table).where(eq(table.id, id))),
});
