import { addNote, deleteNote, listNotes, type Note } from '@harken/contract';
import { ApiError, type FeatureFactory, handle, isOwnerOrAdmin } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findCapture } from '../../store/captures/find.ts';
import { typedTextCleaner } from '../../store/captures/typed-text.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { findEntryRow } from '../../store/reading/load.ts';
import { ownedBy } from '../../store/scope.ts';
import { openCapturePage } from '../../store/selecting/rows.ts';

const MAX_NOTES = 1000;

/** Loads notes. `where` is a condition on `notes n`. */
export async function findNotes(sql: Transaction, where: Fragment): Promise<Note[]> {
  const rows = await sql<
    { id: string; index: number | null; text: string; email: string | null; token: string | null; at: Date }[]
  >`
    select n.id, index, text, email, token, n.created_at as at
    from notes n left join people on people.id = author where ${where} order by n.created_at, n.id
  `;
  return rows.map(({ id, index, text, email, token, at }) => ({
    id,
    index: index ?? undefined,
    text,
    author: email ?? undefined,
    token: token ?? undefined,
    createdAt: at.toISOString(),
  }));
}

const add = handle(addNote, async ({ capture: reference, index, text }, context) => {
  const { services, project, person, tokenId = null } = context;
  const key = await services.keys.handleKey(project.key);
  return services.sql.begin(async (sql) => {
    const capture = await findCapture(sql, context, reference);
    // Lock the capture against deletion. If it was already deleted, looking it up again throws the right error.
    if ((await sql`select from captures where key = ${capture.key} for key share`).length === 0)
      await findCapture(sql, context, capture.id);
    if (index !== undefined) await findEntryRow(sql, capture, index);
    const [{ count }] = await sql<[{ count: number }]>`select count(*)::int from notes where ${ownedBy(sql, capture)}`;
    if (count >= MAX_NOTES)
      throw new ApiError(422, 'too_many', `A capture keeps at most ${MAX_NOTES} notes. Delete one first.`);
    const clean = await typedTextCleaner(sql, context, capture, key, [text]);
    const [{ id }] = await sql<[{ id: string }]>`
      insert into notes (project_key, capture_key, index, text, author, token)
      values (${project.key}, ${capture.key}, ${index ?? null}, ${clean(text)}, ${person.id}, (select name from tokens where id = ${tokenId}))
      returning id
    `;
    context.auditIds(id);
    return { capture: capture.id, ...onlyRow(await findNotes(sql, sql`n.id = ${id}`)) };
  });
});

const list = handle(listNotes, (input, context) =>
  readTraffic(context, async (sql) => {
    const { capture, page } = await openCapturePage(sql, context, input);
    const all = await findNotes(
      sql,
      sql`${ownedBy(sql, capture)} and ${input.index === undefined ? sql`true` : sql`index = ${input.index}`}`,
    );
    const items = all.slice(page.offset, page.offset + page.limit);
    const withFacts = await loadFactsFor(sql, capture, items);
    return fitPage(page, all.length, items, (fields) =>
      withFacts(page.budget, { capture: capture.id, ...fields, notes: undefined }),
    );
  }),
);

const remove = handle(deleteNote, ({ capture: reference, id }, context) =>
  context.services.sql.begin(async (sql) => {
    const where = sql`${ownedBy(sql, await findCapture(sql, context, reference))} and id = ${id}`;
    const [note] = await sql<{ author: string | null }[]>`select author from notes where ${where}`;
    if (!note)
      throw new ApiError(404, 'note_not_found', 'This capture has no note with that id. It may have been deleted.');
    context.auditIds(id);
    if (!isOwnerOrAdmin(context, note.author))
      throw new ApiError(
        403,
        'not_yours',
        "Someone else wrote this note. Ask them or one of the project's admins to delete it.",
      );
    await sql`delete from notes where ${where}`;
    return {};
  }),
);

export const notes: FeatureFactory = () => ({
  handlers: [add, list, remove],
});
