import type { Arguments, ProjectLookup } from '../../operation/handler.ts';
import type { Sql } from '../../platform/database/connect.ts';
import { idIn } from './links.ts';

/** The arguments that can name a capture. */
const CAPTURE_ARGUMENTS = ['capture', 'head', 'base'];

/**
 * Finds the project of the capture whose id or link is among the arguments. Returns its key, null if no capture has
 * that id, or undefined if the arguments hold no capture id.
 */
export async function projectOfCapture(sql: Sql, args: Arguments): ReturnType<ProjectLookup> {
  const ids = CAPTURE_ARGUMENTS.flatMap((name) => (typeof args[name] === 'string' && idIn(args[name])) || []);
  for (const id of ids) {
    const [row] = await sql<{ key: number }[]>`select project_key as key from captures where id = ${id}`;
    if (row) return row.key;
  }
  return ids.length > 0 ? null : undefined;
}
