import type { Access } from './operation.ts';
import { type Operation, ROLES, type Role, SCOPES, type Scope } from './operation.ts';

export function roleAtLeast(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** The scopes that a token may use while its owner has this role. */
export function scopesOfRole(role: Role): readonly Scope[] {
  return role === 'viewer' ? ['read'] : SCOPES;
}

/** Whether the operation takes `project` beside its own input. */
export function takesProject({ access }: Operation): boolean {
  return access.by === 'project' || access.by === 'project-person';
}

/** Whether the arguments that are not in the path travel in a JSON body, and not in the query. */
export function takesJsonBody({ route }: Operation): boolean {
  return route.method !== 'GET' && route.method !== 'DELETE' && route.file !== 'upload';
}

export function pathParameters({ route }: Operation): string[] {
  return route.path
    .split('/')
    .filter((segment) => segment.startsWith(':'))
    .map((segment) => segment.slice(1));
}

/** Whether its link holds its arguments, so that a request gives none. */
export function isFixedByLink({ access }: Operation): boolean {
  return access.by === 'link' && !access.isPairing;
}

export const SERVICE_ADMIN = { by: 'person', serviceAdmin: true } as const satisfies Access;
