import type { FeatureFactory, ProjectLookup } from '../../operation/index.ts';
import type { Services } from '../../platform/services.ts';
import { idIn } from '../../store/captures/links.ts';
import { remove } from '../../team/storage/delete-capture.ts';
import { statisticsHandlers } from '../statistics/statistics.ts';
import { summary } from '../statistics/summary.ts';
import { list } from './list.ts';
import { record } from './record.ts';
import { update } from './update.ts';

/** Lets a link to a capture work for a person who is in several projects. */
export function projectOfCapture({ sql }: Services): ProjectLookup {
  return async ({ capture }) => {
    const id = typeof capture === 'string' && idIn(capture);
    if (!id) return undefined;
    const [row] = await sql<{ key: number }[]>`select project_key as key from captures where id = ${id}`;
    return row?.key ?? null;
  };
}

export const captures: FeatureFactory = (services) => ({
  handlers: [list, record, summary, ...statisticsHandlers, update, remove],
  projectOf: projectOfCapture(services),
});
