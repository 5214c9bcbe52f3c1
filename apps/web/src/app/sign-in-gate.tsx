import { Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { MeContext, useSession } from '../data/session.ts';
import { SignInPage } from '../pages/identity/accounts/sign-in-page.tsx';
import { Loaded } from '../ui/states.tsx';

/**
 * Shows the sign-in form in place of the requested page, without a redirect, so that any link still works after signing
 * in.
 */
export function SignInGate(): ReactNode {
  return (
    <Loaded query={useSession()}>
      {(me) =>
        me ? (
          <MeContext key={me.id} value={me}>
            <Outlet />
          </MeContext>
        ) : (
          <SignInPage />
        )
      }
    </Loaded>
  );
}
