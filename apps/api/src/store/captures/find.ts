import { ApiError, type ProjectContext } from '../../operation/index.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { idIn } from './links.ts';

export interface StoredCapture {
  readonly key: number;
  readonly projectKey: number;
  readonly id: string;
  readonly name: string;
  readonly entryCount: number;
  readonly state: 'open' | 'closed';
  readonly source: string;
  readonly revision: number;
  readonly partial: boolean;
  readonly warnings: string[];
  readonly createdBy: string | null;
}

function lookup(sql: Transaction, reference: string): { where: Fragment; missing: string } {
  const id = idIn(reference);
  if (id)
    return { where: sql`id = ${id}`, missing: 'This project has no capture with that id. It may have been deleted.' };
  if (reference === 'latest')
    return { where: sql`source <> 'mock'`, missing: 'This project has no captures yet. Upload a HAR file first.' };
  if (reference === 'live')
    return {
      where: sql`source not in ('mock', 'replay') and state = 'open'`,
      missing: 'This project has no open recording.',
    };
  const missing =
    reference === '*'
      ? 'Only search_requests takes "*". Name one capture.'
      : 'This project has no capture of that name.';
  return { where: sql`name = ${reference}`, missing };
}

/**
 * Finds a capture in the caller's project. `reference` is an id, a link, `latest`, `live` or a name, which means the
 * newest capture with that name.
 */
export async function findCapture(
  sql: Transaction,
  context: Pick<ProjectContext, 'person' | 'project' | 'auditIds'>,
  reference = 'latest',
): Promise<StoredCapture> {
  const { where, missing } = lookup(sql, reference);
  const ownFirst = reference === 'live' ? sql`created_by is not distinct from ${context.person.id} desc,` : sql``;
  const [capture] = await sql<StoredCapture[]>`
    select key, project_key as "projectKey", id, name, entry_count as "entryCount", state, source, revision, partial, warnings, created_by as "createdBy"
    from captures where project_key = ${context.project.key} and ${where}
    order by ${ownFirst} created_at desc, key desc limit 1
  `;
  if (!capture) throw new ApiError(404, 'capture_not_found', `${missing} List the captures to find the right one.`);
  context.auditIds(capture.id);
  return capture;
}

/**
 * Requires an id or link instead of a name. Use it for actions, such as deleting, that must never hit the wrong
 * capture.
 */
export function requireId(reference: string, doing: string): void {
  if (idIn(reference)) return;
  const message = `${doing} needs a capture's id or link, because a name or \`latest\` could refer to a newer upload than you expect.`;
  throw new ApiError(400, 'id_required', `${message} list_captures gives the id.`);
}

/** Refuses an open recording. Use it for results that would become wrong when more requests arrive. */
export function requireClosed({ state }: StoredCapture, doing: string): void {
  if (state === 'open')
    throw new ApiError(409, 'still_recording', `${doing} needs a finished capture. Stop the recording first.`);
}

/** Finds a capture and locks it, so that it cannot be deleted or changed until the transaction ends. */
export async function findAndLockCapture(
  sql: Transaction,
  context: ProjectContext,
  reference: string,
): Promise<StoredCapture> {
  const capture = await findCapture(sql, context, reference);
  const [held] = await sql`select from captures where key = ${capture.key} for no key update`;
  return held ? capture : findCapture(sql, context, capture.id);
}
