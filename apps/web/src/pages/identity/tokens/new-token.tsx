import { counted } from '@harken/analyzer/plural';
import { createToken, listTokens, type Scope } from '@harken/contract';
import { type ReactNode, useState } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { Snippet } from '../../../ui/copy.tsx';
import { Field, type Fields, Form, Select } from '../../../ui/form.tsx';
import { ClientSettings } from './client-settings.tsx';
import { ScopeChoice } from './scope-choice.tsx';
import { OwnerChoice } from './service-accounts.tsx';

const DAY_MS = 86_400_000;

export function NewToken(): ReactNode {
  const project = useProject();
  const [scopes, setScopes] = useState<Scope[]>(['read']);
  const make = useAction(createToken, () => refresh(listTokens));
  const submit = ({ text }: Fields): void => {
    const expiresAt = new Date(Date.now() + Number(text('days')) * DAY_MS).toISOString();
    make.mutate({
      project: project.id,
      name: text('name'),
      scopes,
      expiresAt,
      serviceAccount: text('serviceAccount') || undefined,
    });
  };
  if (make.data) {
    return (
      <section className="panel">
        <h2 tabIndex={-1} ref={focus}>
          Copy the token “{make.data.name}” now
        </h2>
        <p className="muted">
          The token will not be shown again. Anyone who has it can act as{' '}
          {make.variables.serviceAccount ? make.data.owner : 'you'} in this project, within its scopes.
        </p>
        <Snippet label="Token" text={make.data.token} />
        <ClientSettings token={make.data.token} />
        <div className="row">
          <button type="button" onClick={make.reset}>
            Done
          </button>
        </div>
      </section>
    );
  }
  return (
    <section className="panel">
      <h2>New token</h2>
      <Form action={make} submit="Make the token" onSubmit={submit}>
        <div className="row">
          <Field
            label="Name"
            name="name"
            placeholder="Editor on my laptop"
            size={32}
            maxLength={100}
            autoComplete="off"
            required
          />
          <Select label="Expires in" name="days" defaultValue={90}>
            {[1, 7, 30, 90, 365].map((days) => (
              <option key={days} value={days}>
                {counted(days, 'day')}
              </option>
            ))}
          </Select>
          {project.role === 'admin' && <OwnerChoice />}
        </div>
        <ScopeChoice grantor={project.role} scopes={scopes} onChange={setScopes} />
      </Form>
    </section>
  );
}

/** Moves the focus to the heading, because the form that had the focus has been removed. */
function focus(heading: HTMLElement | null): void {
  heading?.focus();
}
