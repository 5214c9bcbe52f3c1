import type { Operation } from '@harken/contract';
import { roleAtLeast } from '@harken/contract';
import { ApiError } from '../../platform/api-error.ts';
import type { Membership } from './memberships.ts';

export function checkMembership(
  { name, access }: Pick<Operation, 'name' | 'access'>,
  { role, scopes }: Membership,
): void {
  if ('role' in access && !roleAtLeast(role, access.role)) {
    const message = `You need the ${access.role} role for this, and your role in this project is ${role}. Ask one of its admins.`;
    throw new ApiError(403, 'role_required', message);
  }
  if ('scope' in access && !scopes.includes(access.scope)) {
    const message = `${name} needs the \`${access.scope}\` scope, which this token does not have. Create a token with that scope, or reconnect the client and select it.`;
    throw new ApiError(403, 'scope_required', message);
  }
}
