import { changePassword, getMe, signIn, signOut } from '@harken/contract';
import { eq, lt } from 'drizzle-orm';
import { ApiError, type FeatureFactory, handle } from '../../operation/index.ts';
import { startBackgroundTask } from '../../platform/background.ts';
import { NOW } from '../../platform/database/columns.ts';
import { knownAddresses, passwordAttempts, sessions, setupCodes } from '../tables/accounts.ts';
import { directoryHandlers } from './directory.ts';
import { checkPassword, describePerson, setPassword } from './people.ts';
import { startSession } from './sessions.ts';
import { setupHandlers } from './setup.ts';

export const accounts: FeatureFactory = (services) => {
  const { db, log } = services;
  return {
    handlers: [
      ...setupHandlers,
      ...directoryHandlers,

      handle(signIn, async ({ email, password }, context) => {
        const account = await checkPassword(context, email, password);
        if (!account) {
          const message =
            'The email address or the password is wrong. If you forgot your password, ask the person who runs Harken to reset it.';
          throw new ApiError(401, 'wrong_password', message);
        }
        context.setSession(await startSession(db, account));
        return describePerson(services, account);
      }),

      handle(signOut, async (_input, { sessionId, setSession }) => {
        await db.delete(sessions).where(eq(sessions.id, sessionId));
        setSession(null);
        return {};
      }),

      handle(getMe, (_input, { person }) => describePerson(services, person)),

      handle(changePassword, async ({ currentPassword, newPassword }, context) => {
        const account = await checkPassword(context, context.person.email, currentPassword);
        if (!account || !(await setPassword(db, account, newPassword, context.sessionId))) {
          // The status is 403, because a 401 would tell the client that its session has ended.
          throw new ApiError(403, 'wrong_password', 'The current password is wrong. Type it again.');
        }
        return {};
      }),
    ],

    close: startBackgroundTask(log, 3600, async () => {
      for (const table of [sessions, setupCodes, passwordAttempts, knownAddresses]) {
        await db.delete(table).where(lt(table.expiresAt, NOW));
      }
    }),
  };
};
