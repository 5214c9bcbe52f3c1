// Tells the lanes whom a call's work is for.
import type { JobOptions } from '../platform/workers/lane.ts';
import type { BaseContext, ProjectContext } from './handler.ts';

export type CallContext = Pick<BaseContext, 'services' | 'signal'> &
  Partial<Pick<ProjectContext, 'project' | 'person' | 'tokenId'>>;

/** Smaller bodies are read at once. */
const LARGE_BYTES = 2 ** 20;

export function memberOf({ tokenId, person }: CallContext): string | undefined {
  return tokenId ?? person?.id;
}

export function onBehalfOf(context: CallContext): JobOptions {
  const { project, signal } = context;
  return { signal, requester: project && { projectKey: project.key, member: memberOf(context) } };
}

/** Runs work that holds this many bytes of bodies in memory, once there is room for them. */
export function withBodies<Result>(context: CallContext, bytes: number, work: () => Promise<Result>): Promise<Result> {
  return bytes < LARGE_BYTES
    ? work()
    : context.services.lanes.bodyBytes.run(work, { ...onBehalfOf(context), cost: bytes });
}
