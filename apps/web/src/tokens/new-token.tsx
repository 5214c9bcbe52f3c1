import { createToken, listTokens, operations, type Role, type Scope, scopesOfRole } from '@harken/contract';
import { type ReactNode, useState } from 'react';
import { refresh } from '../api/client.ts';
import { useAction } from '../api/hooks.ts';
import { useProject } from '../shell/session.ts';
import { Snippet } from '../ui/copy.tsx';
import { Check, Choice, Field, type Fields, Form } from '../ui/form.tsx';
import { formatCount } from '../ui/format.ts';
import { ClientSettings } from './client-settings.tsx';
import { OwnerChoice } from './service-accounts.tsx';

const DAY_MS = 86_400_000;

/** The scopes that this role may grant and that allow something, each with the titles of its tools. */
function offeredScopes(role: Role): { scope: Scope; allows: string }[] {
  return scopesOfRole(role).flatMap((scope) => {
    const allowed = operations.filter(({ access }) => 'scope' in access && access.scope === scope);
    const titles = allowed.flatMap(({ tool }) => tool?.title ?? []);
    const allows = scope === 'read' ? 'Search, read and export captures' : titles.join(' · ');
    return allowed.length > 0 ? [{ scope, allows }] : [];
  });
}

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
          It is not shown again. Whoever holds it acts as {make.variables.serviceAccount ? make.data.owner : 'you'} in
          this project, within its scopes.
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
          <Choice label="Expires in" name="days" defaultValue={90}>
            {[1, 7, 30, 90, 365].map((days) => (
              <option key={days} value={days}>
                {formatCount(days, 'day')}
              </option>
            ))}
          </Choice>
          {project.role === 'admin' && <OwnerChoice />}
        </div>
        <fieldset>
          <legend>Scopes</legend>
          {offeredScopes(project.role).map(({ scope, allows }) => (
            <Check
              key={scope}
              label={scope}
              hint={allows}
              checked={scopes.includes(scope)}
              required={scopes.length === 0}
              onChange={({ target }) =>
                setScopes(target.checked ? [...scopes, scope] : scopes.filter((each) => each !== scope))
              }
            />
          ))}
        </fieldset>
      </Form>
    </section>
  );
}

/** The form that had the focus is gone. */
function focus(heading: HTMLElement | null): void {
  heading?.focus();
}
