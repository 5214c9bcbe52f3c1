import type { SsoRefusal } from '@harken/contract';
import { Link, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CardPage } from '../../../shared/frame/card-page.tsx';

const FAILURE_MESSAGES: Record<SsoRefusal, string> = {
  expired: 'The sign-in took too long, or began in another browser. Try again.',
  denied:
    'Your sign-on provider denied access. If you did not cancel the sign-in yourself, ask the provider’s admin for access to Harken.',
  provider:
    "Harken could not complete the sign-in with the provider. If this keeps happening, ask an admin to check the service's log.",
  setup: 'Harken has no admin yet. First open the setup link that Harken printed when it started.',
  unverified: 'Your sign-on provider has not verified your email address. Verify it there, and try again.',
  domain: 'Accounts from your email domain cannot sign in here. Use your work account, not a personal one.',
  unknown: "You have no account here. Ask a project's admin for an invite.",
  taken:
    'The Harken account with your email address is linked to a different user at your sign-on provider. Ask an admin of the service.',
  disabled: 'Your account is disabled. Ask an admin of the service.',
};

export function SignOnFailedPage(): ReactNode {
  const reason = useLocation({ select: ({ hash }) => hash });
  return (
    <CardPage title="You were not signed in">
      <p role="alert">{new Map(Object.entries(FAILURE_MESSAGES)).get(reason) ?? 'Try again.'}</p>
      <Link to="/">Back to signing in</Link>
    </CardPage>
  );
}
