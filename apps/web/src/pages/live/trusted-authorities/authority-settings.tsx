import {
  addTrustedAuthorities,
  listTrustedAuthorities,
  removeTrustedAuthority,
  type TrustedAuthority,
} from '@harken/contract';
import { type ReactNode, useState } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { ConfirmButton } from '../../../ui/dialog.tsx';
import { Field, Form, TextArea } from '../../../ui/form.tsx';
import { escapeBidi, formatDateTime } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/states.tsx';

function Authority({ id, subject, fingerprint, expiresAt }: TrustedAuthority): ReactNode {
  const project = useProject();
  const remove = useAction(removeTrustedAuthority, () => refresh(listTrustedAuthorities));
  return (
    <tr>
      <td className="wide wrap">
        {escapeBidi(subject)} {Date.parse(expiresAt) < Date.now() && <span className="tag warn">expired</span>}
        <div className="mono muted">SHA-256 {fingerprint}</div>
      </td>
      <td className="muted" data-label="Expires">
        {formatDateTime(expiresAt)}
      </td>
      <td>
        {project.role === 'admin' && (
          <ConfirmButton
            label="Remove"
            title="Stop trusting this certificate?"
            action={remove}
            onConfirm={() => remove.mutate({ project: project.id, id })}
          >
            New connections to servers that rely on {escapeBidi(subject)} will fail.
          </ConfirmButton>
        )}
      </td>
    </tr>
  );
}

function AddForm(): ReactNode {
  const project = useProject().id;
  const add = useAction(addTrustedAuthorities, () => refresh(listTrustedAuthorities));
  const [pem, setPem] = useState('');
  const expired = add.data?.expired ?? [];
  return (
    <Form
      action={add}
      submit="Trust"
      done={expired.length > 0 ? `Added, except for what has expired: ${escapeBidi(expired.join('; '))}` : 'Added.'}
      onSubmit={({ reset }) => add.mutate({ project, pem }, { onSuccess: () => (reset(), setPem('')) })}
    >
      <TextArea
        label="Certificates in PEM format"
        name="pem"
        className="mono"
        rows={4}
        placeholder="-----BEGIN CERTIFICATE-----"
        spellCheck={false}
        required
        value={pem}
        onChange={(event) => setPem(event.target.value)}
      />
      <Field
        label="Or read them from a file"
        type="file"
        accept=".pem,.crt,.cer,.txt"
        onChange={(event) => void event.target.files?.[0]?.text().then(setPem)}
      />
    </Form>
  );
}

export function AuthoritySettings(): ReactNode {
  const project = useProject();
  return (
    <section>
      <h2>Trusted certificate authorities</h2>
      <p className="muted">
        Recordings, replays and the webhook trust these in addition to the public authorities. Add your company's
        authority, or a server's self-signed certificate. Whoever holds its key can pose as any server to this project.
      </p>
      <Loaded query={useOperation(listTrustedAuthorities, { project: project.id })}>
        {({ items }) =>
          items.length === 0 ? (
            <p>This project has added none.</p>
          ) : (
            <table className="table roomy stacked" aria-label="Trusted certificate authorities">
              <thead>
                <tr>
                  <th>Certificate</th>
                  <th>Expires</th>
                  <td />
                </tr>
              </thead>
              <tbody>
                {items.map((authority) => (
                  <Authority key={authority.id} {...authority} />
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
      {project.role === 'admin' && <AddForm />}
    </section>
  );
}
