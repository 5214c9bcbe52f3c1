import { z } from 'zod';
import type { ProjectLookup } from './handler.ts';

/** Builds a feature's `projectOf` for operations that take an `id`. `find` must select the project's key as `key`. */
export function projectOfId(find: (id: string) => PromiseLike<readonly { key?: number }[]>): ProjectLookup {
  return async (args) => {
    const id = z.guid().safeParse(args.id).data;
    return id === undefined ? undefined : ((await find(id))[0]?.key ?? null);
  };
}
