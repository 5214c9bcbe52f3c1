import { deleteCapture } from '@harken/contract';
import { ApiError, type Handler, handle, isOwnerOrAdmin } from '../operations/index.ts';
import { announce } from '../recordings/commands.ts';
import { findCapture, requireId } from './find.ts';

const OWNED_TABLES = ['entries', 'headers', 'bodies', 'messages', 'extras', 'handles', 'original_keys', 'originals'];

export const remove: Handler = handle(deleteCapture, async (input, context) => {
  requireId(input.capture, 'Deleting');
  return context.services.sql.begin(async (sql) => {
    const { key, projectKey, id, name, entryCount, createdBy } = await findCapture(sql, context, input.capture);
    if (!isOwnerOrAdmin(context, createdBy)) {
      throw new ApiError(
        403,
        'not_yours',
        "Someone else uploaded this capture. Ask them or one of the project's admins to delete it.",
      );
    }
    context.confirm(`Delete the capture ${JSON.stringify(name)}, with its ${entryCount} requests, for good?`);
    // This row goes first, so that two deletions of one capture queue here.
    await sql`delete from captures where key = ${key}`;
    for (const table of OWNED_TABLES)
      await sql`delete from ${sql(table)} where project_key = ${projectKey} and capture_key = ${key}`;
    await announce(sql, key);
    return { capture: id, name, deletedEntries: entryCount };
  });
});
