import { getNoiseFilters, type NoiseFilter, setNoiseFilters } from '@harken/contract';
import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { withProjectLock } from '../../identity/projects/lock.ts';
import { bytesOf } from '../../operation/budget.ts';
import type { Arguments } from '../../operation/handler.ts';
import { ApiError, type Handler, handle, type ProjectContext, requireUnchanged } from '../../operation/index.ts';
import type { Db } from '../../platform/database/open.ts';
import { checkedFilters } from './check.ts';
import { SUGGESTIONS } from './suggestions.ts';
import { noiseFilters } from './tables.ts';

/**
 * With this limit, the list and the suggestions always fit in an agent's answer. So an agent can read the whole list
 * and send it back.
 */
const MAX_BYTES = 6000;

function storedFilters(db: Db, projectKey: number): Promise<NoiseFilter[]> {
  const { name, filter, enabled, position } = noiseFilters;
  return db
    .select({ name, filter, enabled })
    .from(noiseFilters)
    .where(eq(noiseFilters.projectKey, projectKey))
    .orderBy(position);
}

async function read({ services, project }: ProjectContext): Promise<z.input<typeof getNoiseFilters.output>> {
  const filters = await storedFilters(services.db, project.key);
  const taken = new Set(filters.map(({ name }) => name.toLowerCase()));
  return { filters, suggestions: SUGGESTIONS.filter(({ name }) => !taken.has(name.toLowerCase())) };
}

function checkNames(filters: NoiseFilter[]): void {
  const names = filters.map(({ name }) => name.toLowerCase());
  const repeated = filters.find(({ name }, position) => names.indexOf(name.toLowerCase()) < position);
  if (repeated)
    throw new ApiError(400, 'invalid_argument', `Two noise filters are named "${repeated.name}". Rename one of them.`);
}

async function replace(
  { services, project }: ProjectContext,
  filters: NoiseFilter[],
  expected: Arguments | undefined,
): Promise<void> {
  await withProjectLock(services.db, project.key, async (db) => {
    requireUnchanged(expected, { filters: await storedFilters(db, project.key) });
    await db.delete(noiseFilters).where(eq(noiseFilters.projectKey, project.key));
    if (filters.length > 0)
      await db
        .insert(noiseFilters)
        .values(filters.map((filter, position) => ({ ...filter, position, projectKey: project.key })));
  });
}

export const noiseHandlers: readonly Handler[] = [
  handle(getNoiseFilters, (_input, context) => read(context)),

  handle(setNoiseFilters, async (input, context) => {
    const filters = input.filters?.map(({ name, filter, enabled = true }) => ({ name, filter, enabled }));
    if (filters) {
      if (bytesOf(filters) > MAX_BYTES)
        throw new ApiError(
          422,
          'too_long',
          `The noise filters take over ${MAX_BYTES} bytes in all. Shorten or remove some.`,
        );
      const checked = await checkedFilters(context, filters);
      checkNames(checked);
      await replace(context, checked, input.expected);
    }
    return read(context);
  }),
];
