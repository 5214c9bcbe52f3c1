import {
  createServiceAccount,
  deleteServiceAccount,
  listServiceAccounts,
  listTokens,
  type ServiceAccount,
} from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { ConfirmButton } from '../../../ui/dialog.tsx';
import { Field, Form, Select } from '../../../ui/form.tsx';
import { formatDateTime } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/states.tsx';

function Account({ account: { id, name, createdAt } }: { account: ServiceAccount }): ReactNode {
  const project = useProject().id;
  const remove = useAction(deleteServiceAccount, () => refresh(listServiceAccounts, listTokens));
  return (
    <tr>
      <td className="wide">{name}</td>
      <td className="muted optional">{formatDateTime(createdAt)}</td>
      <td>
        <ConfirmButton
          label="Remove"
          title={`Remove ${name}?`}
          action={remove}
          onConfirm={() => remove.mutate({ project, id })}
        >
          Its tokens stop working immediately. Its captures are kept.
        </ConfirmButton>
      </td>
    </tr>
  );
}

export function ServiceAccounts(): ReactNode {
  const project = useProject().id;
  const make = useAction(createServiceAccount, () => refresh(listServiceAccounts));
  return (
    <section>
      <h2>Service accounts</h2>
      <p className="muted">
        A person's tokens stop working when they leave the project. For CI, make a service account, and choose it under
        “Acts for” above.
      </p>
      <Loaded query={useOperation(listServiceAccounts, { project })}>
        {({ items }) =>
          items.length > 0 && (
            <table className="table roomy" aria-label="Service accounts">
              <tbody>
                {items.map((account) => (
                  <Account key={account.id} account={account} />
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
      <Form
        action={make}
        submit="Make the service account"
        inline
        onSubmit={({ text, reset }) => make.mutate({ project, name: text('account') }, { onSuccess: reset })}
      >
        <Field label="New service account" name="account" placeholder="ci" maxLength={60} autoComplete="off" required />
      </Form>
    </section>
  );
}

/** The field of the new-token form that chooses between the user and a service account as the token's owner. */
export function OwnerChoice(): ReactNode {
  const { items = [] } = useOperation(listServiceAccounts, { project: useProject().id }).data ?? {};
  return (
    items.length > 0 && (
      <Select label="Acts for" name="serviceAccount">
        <option value="">You</option>
        {items.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    )
  );
}
