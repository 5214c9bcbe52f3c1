// Sets and finds the external MockServer of a project.
import { setMockServer } from '@harken/contract';
import { and, eq, ne } from 'drizzle-orm';
import { withProjectLock } from '../../identity/projects/lock.ts';
import { invalidArgument } from '../../operation/arguments.ts';
import { ApiError, type Handler, handle, type ProjectContext, requireUnchanged } from '../../operation/index.ts';
import { EgressGuard, egressLimits, NETWORK, portOf } from '../../platform/egress/guard.ts';
import { newCode, spaceOf } from './space.ts';
import { mockSpaces } from './tables.ts';

/**
 * Returns the URL of the environment's MockServer if it serves this project. It serves only one, so that no other
 * project can read or reset its traffic.
 */
export async function environmentUrl({
  services: { settings, sql },
  project,
}: ProjectContext): Promise<string | undefined> {
  const { url, project: named } = settings.mock.external ?? {};
  if (url === undefined) return undefined;
  if (named !== undefined)
    return [project.id, project.name.toLowerCase()].includes(named.toLowerCase()) ? url : undefined;
  return (await sql`select from projects where key < ${project.key} limit 1`).length === 0 ? url : undefined;
}

async function requireOwn(context: ProjectContext, url: URL): Promise<void> {
  const { services, project } = context;
  const addresses = await new EgressGuard(egressLimits(services)).admit(url.hostname, portOf(url));
  const named = await services.db
    .select({ url: mockSpaces.serverUrl })
    .from(mockSpaces)
    .where(and(ne(mockSpaces.projectKey, project.key), ne(mockSpaces.serverUrl, '')));
  const taken = [
    ...named.map((row) => row.url),
    (await environmentUrl(context)) ? undefined : services.settings.mock.external?.url,
  ];
  for (const other of taken
    .flatMap((each) => (each ? new URL(each) : []))
    .filter((each) => portOf(each) === portOf(url))) {
    const found = await NETWORK.resolve(other.hostname.replace(/^\[|\]$/g, '')).catch((): string[] => []);
    const isLocal = (address: string): boolean => /^(?:127\.|::1$)/.test(address);
    // An equal address means the same server only on a custom HTTP port. Behind an ingress, several servers share an
    // address and differ by name.
    const isSameMachine =
      url.protocol === 'http:' &&
      portOf(url) !== 80 &&
      addresses.some((address) => found.includes(address) || (isLocal(address) && found.some(isLocal)));
    if (other.hostname === url.hostname || isSameMachine)
      throw new ApiError(
        409,
        'mock_server_taken',
        "That MockServer serves another project, and each could read and reset the other's traffic. Start one for this project.",
      );
  }
}

export const serverSetting: Handler = handle(setMockServer, async ({ url, renewAddress, expected }, context) => {
  const { services, project } = context;
  const given = url === undefined ? undefined : new URL(url);
  if (given && (given.username || given.password || given.search))
    throw invalidArgument('`url` must not contain a user name or a query.');
  if (given) await requireOwn(context, given);
  await spaceOf(services, project);
  const serverUrl = given ? given.origin + given.pathname.replace(/\/+$/, '') : null;
  await withProjectLock(services.db, project.key, async (tx) => {
    const [space] = await tx.select().from(mockSpaces).where(eq(mockSpaces.projectKey, project.key));
    requireUnchanged(expected, { url: space?.serverUrl });
    await tx
      .update(mockSpaces)
      .set({ serverUrl, ...(renewAddress && newCode(services, project)) })
      .where(eq(mockSpaces.projectKey, project.key));
  });
  return {};
});
