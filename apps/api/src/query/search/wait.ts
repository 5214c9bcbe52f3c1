// Implements the `wait` argument, which holds a search until a recording has a new match.

import { setTimeout as sleep } from 'node:timers/promises';
import { invalidArgument } from '../../operation/arguments.ts';
import type { ProjectContext } from '../../operation/index.ts';
import { readTraffic, scanTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { findCapture } from '../../store/captures/find.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { conditionOf } from './criteria.ts';

const POLL_MS = 150;

/**
 * Polls for a new match, without holding a database connection in between. A request counts once it has finished or has
 * started to carry messages.
 */
export async function awaitMatch(
  context: ProjectContext,
  input: Parameters<typeof conditionOf>[0] & { capture?: string },
  wait: number,
): Promise<{ capture: string; note?: string }> {
  if (input.capture === '*') throw invalidArgument('`wait` is for one recording. Name it, or use `live`.');
  const deadline = Date.now() + wait;
  const { condition, capture } = await readTraffic(context, async (sql) => ({
    condition: conditionOf(input),
    capture: await findCapture(sql, context, input.capture),
  }));
  let seen: { revision: number; count: number } | undefined;
  for (;;) {
    const [now] = await context.services.sql<
      { revision: number; state: string }[]
    >`select revision, state from captures where key = ${capture.key}`;
    if (now && now.revision !== seen?.revision) {
      const { count } = await scanTraffic(context, async (sql) =>
        onlyRow(
          await sql<{ count: number }[]>`
          select count(*)::int from ${entriesIn(sql, capture, await withEndpoints(sql, capture, condition))}
          where (not pending or status = 101 or message_count > 0)
        `,
        ),
      );
      if (seen && count > seen.count) return { capture: capture.id };
      seen = { revision: now.revision, count };
      context.report(`Waiting for a new match; ${count} so far`);
    }
    if (now?.state !== 'open')
      return { capture: capture.id, note: 'The capture is not being recorded, so there is nothing more to wait for.' };
    if (Date.now() >= deadline) return { capture: capture.id, note: `No new match came within ${wait} ms.` };
    await sleep(POLL_MS, undefined, { signal: context.signal });
  }
}
