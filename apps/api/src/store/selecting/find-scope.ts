import type { ProjectContext } from '../../operation/index.ts';
import { newestMoment } from '../../operation/snapshot.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture } from '../captures/find.ts';
import type { Scope } from '../scope.ts';

/** All of the project's captures as of a moment, by default the newest. */
export async function projectScope(
  sql: Transaction,
  context: ProjectContext,
  asOf: string | undefined,
): Promise<Scope & { id: '*'; asOf: string }> {
  return { id: '*', projectKey: context.project.key, asOf: asOf ?? (await newestMoment(sql)) };
}

/** One capture, or with `*` all of the project's. */
export async function findScope(
  sql: Transaction,
  context: ProjectContext,
  input: { capture?: string; asOf?: string },
): Promise<Scope & { id: string; asOf?: string }> {
  return input.capture === '*' ? projectScope(sql, context, input.asOf) : findCapture(sql, context, input.capture);
}
