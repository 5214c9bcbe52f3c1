// Diagnoses the entries of a file, which can be in any order.
import { type Facts, identityOf } from '../base/handles.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import { Diagnoser, type DiagnosisOptions } from './engine.ts';
import type { Diagnosis } from './finding.ts';

/** An entry that the caller may keep outside memory until its turn comes. */
export interface WaitingEntry {
  readonly startedAt: number | null;
  readonly load: () => EntryWithTraits;
}

export function inMemory(row: EntryWithTraits): WaitingEntry {
  return { startedAt: row.entry.startedAt, load: () => row };
}

/** `facts` holds the facts of each handle in the file. */
export function diagnoseEntries(
  entries: readonly WaitingEntry[],
  facts: ReadonlyMap<string, Facts>,
  options: DiagnosisOptions,
): Diagnosis {
  const byIdentity = new Map(Array.from(facts, ([handle, each]) => [identityOf(handle), each]));
  const diagnoser = new Diagnoser((handle) => byIdentity.get(identityOf(handle)), options);
  const startOf = ({ startedAt }: WaitingEntry): number => startedAt ?? Number.MAX_SAFE_INTEGER;
  for (const { load } of entries.toSorted((a, b) => startOf(a) - startOf(b))) diagnoser.add(load());
  return diagnoser.finish();
}
