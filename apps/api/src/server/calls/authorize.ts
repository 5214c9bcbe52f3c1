import type { Operation } from '@harken/contract';
import { findMemberships, isNamed, type Membership } from '../../identity/projects/memberships.ts';
import { checkMembership } from '../../identity/projects/require-access.ts';
import type { Arguments, ServedOperation } from '../../operation/handler.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { projectOfCapture } from '../../store/captures/project-of.ts';
import type { Caller } from './authenticate.ts';

/**
 * Refuses a caller of the wrong kind, such as a token for an operation that needs a person. It needs no arguments, so
 * it runs before the body is read.
 */
export function checkCaller({ name, access }: Operation, caller: Caller): void {
  if (caller.kind === 'token' && (access.by === 'person' || access.by === 'project-person')) {
    throw new ApiError(403, 'person_required', `No token can call ${name}. Sign in to the dashboard and do it there.`);
  }
  if (access.by === 'person' && access.serviceAdmin && !(caller.kind === 'session' && caller.person.serviceAdmin)) {
    throw new ApiError(403, 'service_admin_required', `Only an admin of the service can do this. Ask one of them.`);
  }
  if (caller.kind === 'token' || caller.kind === 'link') checkMembership({ name, access }, caller);
}

/**
 * Chooses the project that a call applies to. A project that the caller is not in gets the same error as one that does
 * not exist.
 */
export async function chooseProject(
  { db, sql }: Services,
  { projectOf }: ServedOperation,
  caller: Exclude<Caller, { kind: 'stranger' }>,
  named: string | undefined,
  args: Arguments,
): Promise<Membership> {
  if (caller.kind !== 'session') {
    if (named === undefined || isNamed(caller.project, named)) return caller;
    const message = `This token belongs to the project "${caller.project.name}" and cannot access any other. Leave \`project\` out.`;
    throw new ApiError(404, 'project_not_found', message);
  }
  const memberships = await findMemberships(db, caller.person.id);
  if (named !== undefined) {
    const found =
      memberships.find(({ project }) => project.name === named) ??
      memberships.find(({ project }) => isNamed(project, named));
    if (found) return found;
    throw new ApiError(
      404,
      'project_not_found',
      'You are not a member of a project with that id or name. Check it, or ask for an invite.',
    );
  }
  const [first, second] = memberships;
  if (!first)
    throw new ApiError(
      404,
      'project_not_found',
      'You are not a member of any project yet. Ask an admin for an invite.',
    );
  if (!second) return first;
  const ofFeature = await projectOf?.(args);
  const key = ofFeature === undefined ? await projectOfCapture(sql, args) : ofFeature;
  if (key === undefined) {
    throw new ApiError(
      400,
      'project_required',
      'You are in several projects. Pass `project`, with the id or name of one.',
    );
  }
  const owner = memberships.find(({ project }) => project.key === key);
  if (owner) return owner;
  throw new ApiError(
    404,
    'not_found',
    'Nothing in your projects has that id. It may have been deleted, or you may need an invite.',
  );
}
