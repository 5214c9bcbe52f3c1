import { eq } from 'drizzle-orm';
import type { FeatureFactory } from '../../operation/index.ts';
import { projectOfId } from '../../operation/project-of-id.ts';
import { noiseHandlers } from './noise-settings.ts';
import { savedHandlers } from './saved.ts';
import { savedFilters } from './tables.ts';

export const filters: FeatureFactory = ({ db }) => ({
  handlers: [...savedHandlers, ...noiseHandlers],
  projectOf: projectOfId((id) =>
    db.select({ key: savedFilters.projectKey }).from(savedFilters).where(eq(savedFilters.id, id)),
  ),
});
