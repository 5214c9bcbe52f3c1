import { createInvite, type InviteRow, listInvites, ROLES, revokeInvite } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { Snippet } from '../../../ui/copy.tsx';
import { Field, type Fields, Form, Select } from '../../../ui/form.tsx';
import { formatDateTime } from '../../../ui/format.ts';
import { ErrorNotice, Loaded } from '../../../ui/states.tsx';

function Invite({ invite: { id, email, role, expiresAt } }: { invite: InviteRow }): ReactNode {
  const project = useProject().id;
  const withdraw = useAction(revokeInvite, () => refresh(listInvites));
  return (
    <tr>
      <td className="wide wrap">
        {email}
        <ErrorNotice error={withdraw.error} />
      </td>
      <td>{role}</td>
      <td className="muted" data-label="Expires">
        {formatDateTime(expiresAt)}
      </td>
      <td>
        <button type="button" onClick={() => withdraw.mutate({ project, id })}>
          Withdraw
        </button>
      </td>
    </tr>
  );
}

export function Invites(): ReactNode {
  const project = useProject().id;
  const invites = useOperation(listInvites, { project });
  const invite = useAction(createInvite, () => refresh(listInvites));
  const made = invites.data?.items.some(({ id }) => id === invite.data?.id) ? invite.data : undefined;
  const submit = ({ text, reset }: Fields): void => {
    const role = ROLES.find((each) => each === text('role')) ?? 'viewer';
    invite.mutate({ project, email: text('email'), role }, { onSuccess: reset });
  };
  return (
    <section>
      <h2>Invites</h2>
      <Form inline action={invite} submit="Make an invite link" onSubmit={submit}>
        <Field label="Email" name="email" type="email" autoComplete="off" size={32} required />
        <Select label="Role" name="role" defaultValue="member">
          {ROLES.map((role) => (
            <option key={role}>{role}</option>
          ))}
        </Select>
      </Form>
      {made && (
        <div className="panel">
          <p role="status">Send this link to {made.email} yourself. It works once, and is not shown again.</p>
          <Snippet label="Invite link" text={made.url} />
        </div>
      )}
      <Loaded query={invites}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="muted">There are no open invites. Make an invite link to add someone.</p>
          ) : (
            <table className="table roomy stacked" aria-label="Open invites">
              <thead>
                <tr>
                  <th>Email</th>
                  <th>Role</th>
                  <th>Expires</th>
                  <td />
                </tr>
              </thead>
              <tbody>
                {items.map((each) => (
                  <Invite key={each.id} invite={each} />
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
    </section>
  );
}
