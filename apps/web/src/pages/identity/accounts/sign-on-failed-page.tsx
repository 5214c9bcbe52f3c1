import type { SsoRefusal } from '@harken/contract';
import { Link, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CardPage } from '../../../shared/frame/card-page.tsx';

const REFUSALS: Record<SsoRefusal, string> = {
  expired: 'The sign-in took too long, or began in another browser. Try again.',
  denied: 'The provider did not let you through. If you did not cancel, ask its admin for access to Harken.',
  provider: "Harken could not complete the sign-in with the provider. If it persists, the service's log has the cause.",
  setup: 'Harken has no admin yet. Open the setup link that it printed first.',
  unverified: 'The provider does not vouch for your email address. Verify it there, and try again.',
  domain: 'Your account is not at a domain that may sign in here. Use your work account, not a personal one.',
  unknown: "You have no account here. Ask a project's admin for an invite.",
  taken: 'The account with your address belongs to another user of the provider. Ask an admin of the service.',
  disabled: 'Your account is disabled. Ask an admin of the service.',
};

export function SignOnFailedPage(): ReactNode {
  const reason = useLocation({ select: ({ hash }) => hash });
  return (
    <CardPage title="You were not signed in">
      <p role="alert">{new Map(Object.entries(REFUSALS)).get(reason) ?? 'Try again.'}</p>
      <Link to="/">Back to signing in</Link>
    </CardPage>
  );
}
