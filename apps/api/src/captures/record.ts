import { getCapture } from '@harken/contract';
import { onlyRow } from '../database/columns.ts';
import { type Handler, handle } from '../operations/index.ts';
import { readTraffic } from '../requests/reading.ts';
import { ownedBy } from '../requests/scope.ts';
import { findCapture } from './find.ts';
import { captureRows } from './rows.ts';

export const record: Handler = handle(getCapture, (input, context) =>
  readTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    const [originals] = await sql<{ expiresAt: Date }[]>`
      select expires_at as "expiresAt" from original_keys where ${ownedBy(sql, capture)} and expires_at > now()
    `;
    return {
      ...onlyRow(await captureRows(sql, context, sql`where key = ${capture.key}`)),
      project: context.project.id,
      warnings: capture.warnings,
      revision: capture.revision,
      originalsExpireAt: originals?.expiresAt.toISOString(),
    };
  }),
);
