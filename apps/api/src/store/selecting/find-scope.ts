import type { ProjectContext } from '../../operation/index.ts';
import { databaseTime } from '../../platform/database/snapshot.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture } from '../captures/find.ts';
import type { Scope } from '../scope.ts';

/** Returns the scope of all captures that the project had at a point in time. The default is now. */
export async function projectScope(
  sql: Transaction,
  context: ProjectContext,
  asOf: string | undefined,
): Promise<Scope & { id: '*'; asOf: string }> {
  return { id: '*', projectKey: context.project.key, asOf: asOf ?? (await databaseTime(sql)) };
}

/** Returns the scope of one capture, or of all the project's captures if `capture` is `*`. */
export async function findScope(
  sql: Transaction,
  context: ProjectContext,
  input: { capture?: string; asOf?: string },
): Promise<Scope & { id: string; asOf?: string }> {
  return input.capture === '*' ? projectScope(sql, context, input.asOf) : findCapture(sql, context, input.capture);
}
