import { FilterError, parseFilter } from '@harken/analyzer';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { databaseTime } from '../../platform/database/snapshot.ts';
import { typedTextCleaner } from '../../store/captures/typed-text.ts';

/**
 * Validates filters and removes secrets from them before they are saved. Everyone in the project can read them, so a
 * pasted secret is replaced by its handle, which is also what the stored traffic contains. A syntax error is reported
 * now, to its author.
 */
export async function checkedFilters<Named extends { name: string; filter: string }>(
  context: ProjectContext,
  filters: readonly Named[],
): Promise<Named[]> {
  const key = await context.services.keys.handleKey(context.project.key);
  const texts = filters.flatMap(({ name, filter }) => [name, filter]);
  const clean = await readTraffic(context, async (sql) =>
    typedTextCleaner(sql, context, { projectKey: context.project.key, asOf: await databaseTime(sql) }, key, texts),
  );
  return filters.map((given) => {
    const [name, filter] = [clean(given.name), clean(given.filter)];
    try {
      parseFilter(filter);
    } catch (error) {
      throw error instanceof FilterError ? new ApiError(400, 'bad_filter', `"${name}": ${error.message}`) : error;
    }
    return { ...given, name, filter };
  });
}
