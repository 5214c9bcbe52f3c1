import type { Operation } from '@harken/contract';
import { roleAtLeast } from '@harken/contract';
import { ApiError } from '../../platform/api-error.ts';
import type { Membership } from './memberships.ts';

export function checkMembership(
  { name, access }: Pick<Operation, 'name' | 'access'>,
  { role, scopes }: Membership,
): void {
  if ('role' in access && !roleAtLeast(role, access.role)) {
    const message = `${name} needs the ${access.role} role, and yours in this project is ${role}. Ask one of its admins.`;
    throw new ApiError(403, 'role_required', message);
  }
  if ('scope' in access && !scopes.includes(access.scope)) {
    const message = `${name} needs the \`${access.scope}\` scope, which this token lacks. Make a token that has it, or connect again and tick it.`;
    throw new ApiError(403, 'scope_required', message);
  }
}
