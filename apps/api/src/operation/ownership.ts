import type { ProjectContext } from './handler.ts';

/** Tells whether the caller created the thing or is an admin of its project. A token counts as its owner. */
export function isOwnerOrAdmin({ role, person }: ProjectContext, owner: string | null): boolean {
  return role === 'admin' || owner === person.id;
}
