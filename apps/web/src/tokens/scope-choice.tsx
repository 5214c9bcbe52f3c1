import { operations, type Role, type Scope, scopesOfRole } from '@harken/contract';
import type { ReactNode } from 'react';
import { Check } from '../ui/form.tsx';

/** The scopes that this role may grant and that allow something, each with the titles of its tools. */
export function offeredScopes(role: Role): { scope: Scope; allows: string }[] {
  return scopesOfRole(role).flatMap((scope) => {
    const allowed = operations.filter(({ access }) => 'scope' in access && access.scope === scope);
    const titles = allowed.flatMap(({ tool }) => tool?.title ?? []);
    const allows = scope === 'read' ? 'Search, read and export captures' : titles.join(' · ');
    return allowed.length > 0 ? [{ scope, allows }] : [];
  });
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
      {offeredScopes(grantor).map(({ scope, allows }) => (
        <Check
          key={scope}
          label={scope}
          hint={allows}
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
