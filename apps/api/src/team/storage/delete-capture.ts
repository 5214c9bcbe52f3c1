import { counted } from '@harken/analyzer';
import { deleteCapture } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { ApiError, type Handler, handle, isOwnerOrAdmin, type ProjectContext } from '../../operation/index.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture, requireId, type StoredCapture } from '../../store/captures/find.ts';
import { deleteCaptureRows } from '../../store/deleting/whole.ts';
import { baselineUseOf, baselineWarning, requireConsent } from '../checks/baselines.ts';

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
      `Delete the capture ${JSON.stringify(name)}, with its ${counted(entryCount, 'request')}, permanently?${warning ? ` ${warning}` : ''}`,
    );
    await deleteCaptureRows(sql, capture);
    return { capture: id, name, deletedEntries: entryCount, notes: notesOf(warning) };
  }),
);
