import { updateCapture } from '@harken/contract';
import { type Handler, handle, requireUnchanged } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { findCapture, requireId } from '../../store/captures/find.ts';
import { typedTextCleaner } from '../../store/captures/typed-text.ts';
import { captureRows } from './rows.ts';

export const update: Handler = handle(
  updateCapture,
  async ({ capture: reference, name, labels, pinned, expected }, context) => {
    requireId(reference, 'A change');
    const { project, services } = context;
    const key = await services.keys.handleKey(project.key);
    return services.sql.begin(async (sql) => {
      const capture = await findCapture(sql, context, reference);
      const clean = await typedTextCleaner(sql, context, capture, key, [name ?? '', ...(labels ?? [])]);
      const [stored] =
        await sql`select name, labels, pinned from captures where key = ${capture.key} for no key update`;
      // If the capture was deleted meanwhile, looking it up again throws the right error.
      requireUnchanged(expected, stored ?? (await findCapture(sql, context, capture.id)));
      await sql`
      update captures set name = coalesce(${name === undefined ? null : clean(name)}, name),
        labels = coalesce(${labels ? [...new Set(labels.map(clean))] : null}::text[], labels),
        pinned = coalesce(${pinned ?? null}, pinned)
      where key = ${capture.key}
    `;
      return { capture: capture.id, ...onlyRow(await captureRows(sql, context, sql`where key = ${capture.key}`)) };
    });
  },
);
