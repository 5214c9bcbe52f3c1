import { changePassword } from '@harken/contract';
import type { ReactNode } from 'react';
import { useAction } from '../../../data/hooks.ts';
import { useMe } from '../../../data/session.ts';
import { Frame } from '../../../shared/frame/frame.tsx';
import { Field, Form } from '../../../ui/form.tsx';
import { useTitle } from '../../../ui/title.ts';
import { NewPassword } from './new-password.tsx';

export function AccountPage(): ReactNode {
  const me = useMe();
  const action = useAction(changePassword);
  useTitle('Account');
  if (!me.hasPassword) {
    return (
      <Frame>
        <div className="page slim">
          <h1>Your account</h1>
          <p>
            You sign in as {me.email} through your company's single sign-on provider, so you have no Harken password.
          </p>
        </div>
      </Frame>
    );
  }
  return (
    <Frame>
      <div className="page slim">
        <h1>Change your password</h1>
        <Form
          action={action}
          submit="Change password"
          done="Your password was changed. Your other sessions were signed out."
          onSubmit={({ text, reset }) =>
            action.mutate({ currentPassword: text('current'), newPassword: text('password') }, { onSuccess: reset })
          }
        >
          <Field label="Email" type="email" autoComplete="username" value={me.email} readOnly />
          <Field label="Current password" name="current" type="password" autoComplete="current-password" required />
          <NewPassword label="New password" />
        </Form>
      </div>
    </Frame>
  );
}
