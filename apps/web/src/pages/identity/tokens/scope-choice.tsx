import { operations, type Role, type Scope, scopesOfRole } from '@harken/contract';
import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui/form.tsx';

const ALLOWS: Record<Scope, string> = {
  read: 'Search, read and export captures',
  write: 'Upload captures, rename them and add notes',
  record: 'Start and stop recordings',
  replay: 'Send captured requests again',
  intercept: 'Pause, change and abort live requests',
  mock: 'Make, check and clear mocks',
  browser: 'Read and control the tabs that you connect',
  manage: 'Delete captures, and change what is kept',
};

/** Returns the scopes that this role may grant and that at least one operation requires. */
export function offeredScopes(role: Role): Scope[] {
  return scopesOfRole(role).filter((scope) =>
    operations.some(({ access }) => 'scope' in access && access.scope === scope),
  );
}

interface ScopeChoiceProps {
  readonly grantor: Role;
  readonly scopes: readonly Scope[];
  readonly onChange: (scopes: Scope[]) => void;
}

export function ScopeChoice({ grantor, scopes, onChange }: ScopeChoiceProps): ReactNode {
  return (
    <fieldset>
      <legend>Scopes</legend>
      {offeredScopes(grantor).map((scope) => (
        <Checkbox
          key={scope}
          label={scope}
          hint={ALLOWS[scope]}
          checked={scopes.includes(scope)}
          required={scopes.length === 0}
          onChange={({ target }) =>
            onChange(target.checked ? [...scopes, scope] : scopes.filter((each) => each !== scope))
          }
        />
      ))}
    </fieldset>
  );
}
