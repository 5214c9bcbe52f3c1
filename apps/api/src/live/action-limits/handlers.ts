import { getActionLimits, replayRequests, setActionLimits } from '@harken/contract';
import { z } from 'zod';
import { withProjectLock } from '../../identity/projects/lock.ts';
import { type FeatureFactory, handle, requireUnchanged } from '../../operation/index.ts';
import { startSweep } from '../../platform/background.ts';
import { projectOfCapture } from '../../query/captures/handlers.ts';
import { approvalHandlers } from '../approvals/handlers.ts';
import { pauseHandlers } from '../breakpoints/resume.ts';
import { ruleHandlers } from '../breakpoints/rules.ts';
import { announce } from '../recorders/commands.ts';
import { replay } from '../replay/replay.ts';
import { limitsOf } from './limits.ts';
import { actionLimits } from './tables.ts';

const setLimits = handle(setActionLimits, async ({ expected, ...changes }, context) => {
  const { db, sql } = context.services;
  const values = { ...changes, projectKey: context.project.key };
  await withProjectLock(db, context.project.key, async (tx) => {
    requireUnchanged(expected, getActionLimits.output.parse(await limitsOf(context, tx)));
    await tx.insert(actionLimits).values(values).onConflictDoUpdate({ target: actionLimits.projectKey, set: values });
  });
  for (const { key } of await sql<
    { key: number }[]
  >`select capture_key as key from recordings where project_key = ${context.project.key}`)
    await announce(sql, key);
  return limitsOf(context);
});

export const actions: FeatureFactory = (services) => {
  const { sql, log } = services;
  return {
    handlers: [
      handle(getActionLimits, (_input, context) => limitsOf(context)),
      setLimits,
      handle(replayRequests, (input, context) => replay(context, input)),
      ...ruleHandlers,
      ...pauseHandlers,
      ...approvalHandlers,
    ],
    async projectOf(args) {
      const id = z.guid().safeParse(args.id).data;
      if (!id) return projectOfCapture(services)(args);
      const [row] = await sql<{ key: number }[]>`
        select project_key as key from breakpoint_rules where id = ${id}
        union all select project_key from pauses where id = ${id} union all select project_key from approvals where id = ${id}
      `;
      return row?.key ?? null;
    },
    close: startSweep(log, 600, async () => {
      await sql`update approvals set sealed = null where expires_at < now() and sealed is not null`;
      await sql`
        update approvals set state = 'failed', outcome = outcome || ' The service stopped while it ran, so some of it may have been sent.'
        where state = 'running' and expires_at < now() - interval '10 minutes'
      `;
      await sql`delete from approvals where expires_at < now() - interval '7 days'`;
      await sql`delete from replay_counts where expires_at < now()`;
    }),
  };
};
