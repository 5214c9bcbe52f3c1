import type { Access } from './operation.ts';
import { type Operation, ROLES, type Role, SCOPES, type Scope } from './operation.ts';

export function roleAtLeast(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** Returns the scopes that a token may use while its owner has this role. */
export function scopesOfRole(role: Role): readonly Scope[] {
  return role === 'viewer' ? ['read'] : SCOPES;
}

/** Tells whether the operation takes a `project` argument in addition to its own input. */
export function takesProject({ access }: Operation): boolean {
  return access.by === 'project' || access.by === 'project-person';
}

/** Tells whether the arguments that are not in the path are sent in a JSON body instead of the query. */
export function takesJsonBody({ route }: Operation): boolean {
  return route.method !== 'GET' && route.method !== 'DELETE' && route.file !== 'upload';
}

export function pathParameters({ route }: Operation): string[] {
  return route.path
    .split('/')
    .filter((segment) => segment.startsWith(':'))
    .map((segment) => segment.slice(1));
}

/** Tells whether the operation's arguments are stored in its link, so that a request cannot pass any. */
export function isFixedByLink({ access }: Operation): boolean {
  return access.by === 'link' && !access.isPairing;
}

export const SERVICE_ADMIN = { by: 'person', serviceAdmin: true } as const satisfies Access;
