import { type Facts, handlesIn, identityOf } from '@harken/analyzer';
import { bytesOf } from '../../operation/budget.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { rowsWith, type Scope } from '../scope.ts';

const MAX_LOOKED_UP = 2000;

export async function findFacts(sql: Transaction, scope: Scope, handles: string[]): Promise<Map<string, Facts>> {
  if (handles.length === 0) return new Map();
  const rows = await sql<{ identity: string; facts: string }[]>`
    select distinct on (identity) identity, facts
    from ${rowsWith(sql, scope, 'handles', 'identity', handles.map(identityOf))} order by identity, arrived
  `;
  const byIdentity = new Map(
    rows.map(({ identity, facts }): [string, Facts] => [identity, JSON.parse(facts) as Facts]),
  );
  return new Map(
    handles.flatMap((handle) => {
      const facts = byIdentity.get(identityOf(handle));
      return facts ? [[handle, facts] as const] : [];
    }),
  );
}

export type AddFacts = <Answer extends { notes?: string[] }>(
  budget: number,
  answer: Answer,
) => Answer & { handles?: Record<string, Facts> };

/**
 * Loads the facts of the handles that appear in `material`. The returned function adds to an answer the facts of the
 * handles in it, using at most a third of the answer's budget.
 */
export async function loadFactsFor(sql: Transaction, scope: Scope, material: unknown): Promise<AddFacts> {
  return factsAdder(await findFacts(sql, scope, handlesIn(JSON.stringify(material)).slice(0, MAX_LOOKED_UP)));
}

export function factsAdder(known: ReadonlyMap<string, Facts>): AddFacts {
  return (budget, answer) => {
    const handles: Record<string, Facts> = {};
    let [room, left] = [budget / 3, 0];
    for (const handle of known.size > 0 ? handlesIn(JSON.stringify(answer)) : []) {
      const facts = known.get(handle);
      const bytes = facts ? handle.length + bytesOf(facts) : 0;
      if (bytes > room) left += 1;
      else if (facts) [handles[handle], room] = [facts, room - bytes];
    }
    const note = `The facts of ${left} handles did not fit in this answer. get_request with full:true has more room.`;
    return {
      ...answer,
      ...(room < budget / 3 && { handles }),
      ...(left > 0 && { notes: [...(answer.notes ?? []), note] }),
    };
  };
}
