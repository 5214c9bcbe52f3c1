// Remembers edits to the expectations that were generated from a capture, so that mocking it again keeps them.
import { CAPTURED_ID, type Expectation } from '@harken/analyzer/mock';
import { ApiError } from '../../platform/api-error.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Services } from '../../platform/services.ts';
import { MAX_EXPECTATIONS, MAX_SPACE_BYTES } from './expectations.ts';
import { openJson, sealJson } from './keys.ts';
import { lockSpace, type Space } from './space.ts';

/** Stores an edit. It does nothing for an expectation that was not generated from a capture. */
export async function rememberEdit({ sql: pool }: Services, space: Space, edited: Expectation): Promise<void> {
  if (!CAPTURED_ID.test(edited.id)) return;
  const { keys } = space;
  await pool.begin(async (sql) => {
    // If the mock was reset meanwhile, its key has changed and this edit could never be decrypted.
    if (!(await lockSpace(sql, space))) return;
    await sql`
      insert into mock_edits (project_key, id, sealed) values (${keys.projectKey}, ${edited.id}, ${sealJson(keys, edited.id, edited)})
      on conflict (project_key, id) do update set sealed = excluded.sealed
    `;
    const { count, bytes } = onlyRow(
      await sql<{ count: number; bytes: number }[]>`
        select count(*)::int, sum(length(sealed))::float8 as bytes from mock_edits where project_key = ${keys.projectKey}
      `,
    );
    if (count > MAX_EXPECTATIONS || bytes > MAX_SPACE_BYTES)
      throw new ApiError(
        422,
        'too_many',
        'The edit was applied, but the mock cannot store any more edits. Clear its expectations.',
      );
  });
}

export async function loadEdits({ sql }: Services, { keys }: Space): Promise<Map<string, Expectation>> {
  const rows = await sql<
    { id: string; sealed: Buffer }[]
  >`select id, sealed from mock_edits where project_key = ${keys.projectKey}`;
  return new Map(rows.map(({ id, sealed }) => [id, openJson<Expectation>(keys, id, sealed)]));
}

export async function forgetEdits({ sql }: Services, { keys }: Space, ids: readonly string[] | 'all'): Promise<void> {
  await sql`delete from mock_edits where project_key = ${keys.projectKey} and ${ids === 'all' ? sql`true` : sql`id = any(${[...ids]}::text[])`}`;
}
