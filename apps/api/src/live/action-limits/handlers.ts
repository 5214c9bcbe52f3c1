import { getActionLimits, setActionLimits } from '@harken/contract';
import { withProjectLock } from '../../identity/projects/lock.ts';
import { type FeatureFactory, handle, requireUnchanged } from '../../operation/index.ts';
import { startBackgroundTask } from '../../platform/background.ts';
import { notifyProjectRecorders } from '../recorders/commands.ts';
import { limitsOf } from './limits.ts';
import { actionLimits } from './tables.ts';

const setLimits = handle(setActionLimits, async ({ expected, ...changes }, context) => {
  const { db, sql } = context.services;
  const values = { ...changes, projectKey: context.project.key };
  await withProjectLock(db, context.project.key, async (tx) => {
    requireUnchanged(expected, getActionLimits.output.parse(await limitsOf(context, tx)));
    await tx.insert(actionLimits).values(values).onConflictDoUpdate({ target: actionLimits.projectKey, set: values });
  });
  await notifyProjectRecorders(sql, context.project.key);
  return limitsOf(context);
});

export const actionLimitSettings: FeatureFactory = ({ sql, log }) => ({
  handlers: [handle(getActionLimits, (_input, context) => limitsOf(context)), setLimits],
  close: startBackgroundTask(log, 600, () => sql`delete from replay_counts where expires_at < now()`),
});
