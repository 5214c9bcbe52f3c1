import type { ProjectContext } from './handler.ts';

/** Whether the caller, in person or by a token, made the thing or is an admin of its project. */
export function isOwnerOrAdmin({ role, person }: ProjectContext, owner: string | null): boolean {
  return role === 'admin' || owner === person.id;
}
