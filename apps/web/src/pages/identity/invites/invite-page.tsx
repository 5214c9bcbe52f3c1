import { acceptInvite, getSetupStatus, inspectInvite } from '@harken/contract';
import { Link, useLocation, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type OutputOf, useAction, useOperation } from '../../../data/hooks.ts';
import { startSession, useSession } from '../../../data/session.ts';
import { CardPage } from '../../../shared/frame/card-page.tsx';
import { Field, Form } from '../../../ui/form.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { NewPassword } from '../accounts/new-password.tsx';
import { SignOnLink } from '../accounts/sign-on.tsx';

/** Asks for the account's password, unless the invited person is already signed in. */
function ExistingPassword({ email }: { email: string }): ReactNode {
  return (
    <Loaded query={useSession()}>
      {(me) =>
        me?.email !== email && (
          <Field
            label="Password"
            hint="An account with this email already exists. Enter its password."
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
        )
      }
    </Loaded>
  );
}

function AcceptForm({ code, invite }: { code: string; invite: OutputOf<typeof inspectInvite> }): ReactNode {
  const navigate = useNavigate();
  const action = useAction(acceptInvite, ({ joined, ...me }) => {
    startSession(me);
    return navigate({ to: '/projects/$project', params: { project: joined }, replace: true });
  });
  return (
    <Form
      action={action}
      submit="Join"
      onSubmit={({ text }) => action.mutate({ code, password: text('password') || undefined })}
    >
      <Field label="Email" type="email" autoComplete="username" value={invite.email} readOnly />
      {invite.hasAccount ? <ExistingPassword email={invite.email} /> : <NewPassword label="Password" />}
    </Form>
  );
}

/**
 * Offers the sign-in methods. Single sign-on accepts all invites to the email address that the provider has verified.
 */
function SignInOptions({ code, invite }: { code: string; invite: OutputOf<typeof inspectInvite> }): ReactNode {
  return (
    <Loaded query={useOperation(getSetupStatus, {})}>
      {({ passwords, singleSignOn }) => (
        <>
          <p>
            You are invited to <strong>{invite.projectName}</strong> as {invite.role === 'admin' ? 'an' : 'a'}{' '}
            {invite.role}.{singleSignOn && ` Sign in as ${invite.email} to join.`}
          </p>
          {singleSignOn && <SignOnLink name={singleSignOn} next="/" />}
          {passwords && <AcceptForm code={code} invite={invite} />}
        </>
      )}
    </Loaded>
  );
}

function Invite({ code }: { code: string }): ReactNode {
  const invite = useOperation(inspectInvite, { code });
  return (
    <>
      <Loaded query={invite}>{(offer) => <SignInOptions code={code} invite={offer} />}</Loaded>
      {invite.isError && <Link to="/">Sign in</Link>}
    </>
  );
}

export function InvitePage(): ReactNode {
  const code = useLocation({ select: ({ hash }) => hash });
  return (
    <CardPage title="Join a project">
      {code ? (
        <Invite code={code} />
      ) : (
        <p>This link is incomplete. Copy the full link, including the part after the #, and try again.</p>
      )}
    </CardPage>
  );
}
