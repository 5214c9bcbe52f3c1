import { counted } from '@harken/analyzer';
import { deleteCapture } from '@harken/contract';
import { announce } from '../../live/recorders/commands.ts';
import { notesOf } from '../../operation/budget.ts';
import { ApiError, type Handler, handle, isOwnerOrAdmin, type ProjectContext } from '../../operation/index.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture, requireId, type StoredCapture } from '../../store/captures/find.ts';
import { type CaptureKeys, ownedBy } from '../../store/scope.ts';
import { baselineUseOf, baselineWarning, requireConsent } from '../checks/baselines.ts';

const OWNED_TABLES = ['entries', 'headers', 'bodies', 'messages', 'extras', 'handles', 'original_keys', 'originals'];

export async function deleteWhole(sql: Transaction, capture: CaptureKeys): Promise<void> {
  // Delete this row first. Its lock makes a second deletion of the same capture wait.
  await sql`delete from captures where key = ${capture.key}`;
  for (const table of OWNED_TABLES) await sql`delete from ${sql(table)} where ${ownedBy(sql, capture)}`;
  await announce(sql, capture.key);
}

export async function findToDelete(
  sql: Transaction,
  context: ProjectContext,
  reference: string,
): Promise<StoredCapture> {
  requireId(reference, 'Deleting');
  const capture = await findCapture(sql, context, reference);
  if (isOwnerOrAdmin(context, capture.createdBy)) return capture;
  throw new ApiError(
    403,
    'not_yours',
    "Someone else uploaded this capture. Ask them or one of the project's admins to delete it.",
  );
}

export const remove: Handler = handle(deleteCapture, (input, context) =>
  context.services.sql.begin(async (sql) => {
    const capture = await findToDelete(sql, context, input.capture);
    // This lock waits for anyone who is pinning the capture right now.
    await sql`select from captures where key = ${capture.key} for update`;
    const use = await baselineUseOf(sql, capture);
    const warning = baselineWarning(use, 'capture');
    requireConsent(context, use, warning, input.confirm);
    const { id, name, entryCount } = capture;
    context.confirm(
      `Delete the capture ${JSON.stringify(name)}, with its ${counted(entryCount, 'request')}, for good?${warning ? ` ${warning}` : ''}`,
    );
    await deleteWhole(sql, capture);
    return { capture: id, name, deletedEntries: entryCount, notes: notesOf(warning) };
  }),
);
