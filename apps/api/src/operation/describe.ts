import type { Access, Role } from '@harken/contract';

const WHO: Record<Role, string> = {
  viewer: 'anyone in the project',
  member: 'a member or project admin',
  admin: 'a project admin',
};

export function describeAccess(access: Access): string {
  if (access.by === 'anyone') return 'anyone';
  if (access.by === 'token') return 'any token';
  if (access.by === 'link') return access.isPairing ? 'a paired browser' : 'whoever holds the link';
  if (access.by === 'person') return access.serviceAdmin ? 'an admin of the service, signed in' : 'anyone signed in';
  return `${WHO[access.role]}, signed in${access.by === 'project' ? ` or by a token with \`${access.scope}\`` : ''}`;
}
