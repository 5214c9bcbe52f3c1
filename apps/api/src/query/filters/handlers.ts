import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { FeatureFactory } from '../../operation/index.ts';
import { noiseHandlers } from './noise-settings.ts';
import { savedHandlers } from './saved.ts';
import { savedFilters } from './tables.ts';

export const filters: FeatureFactory = ({ db }) => ({
  handlers: [...savedHandlers, ...noiseHandlers],
  async projectOf(args) {
    const id = z.guid().safeParse(args.id).data;
    if (!id) return undefined;
    const [saved] = await db.select().from(savedFilters).where(eq(savedFilters.id, id));
    return saved?.projectKey ?? null;
  },
});
