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
  no_email:
    'Your sign-on provider did not send an email address for you. Ask the provider’s admin to give your account an address, and to send it to Harken in the “email” claim.',
  bad_email:
    'Your sign-on provider sent an email address that Harken cannot use. Ask the provider’s admin to give your account a valid address with only ASCII characters.',
  unverified: 'Your sign-on provider has not verified your email address. Verify it there, and try again.',
  verification_unknown:
    'Your sign-on provider did not say whether your email address is verified. If nobody can choose their own address there, an admin of the service can set HARKEN_OIDC_TRUST_EMAIL=on.',
  groups_omitted:
    'Your sign-on provider did not list your groups, so Harken cannot check your roles and has left them unchanged. Entra ID omits the list when you are in more than 200 groups. Ask its admin to change Harken’s groups claim to “Groups assigned to the application”, and to assign the groups that Harken uses.',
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
