// What a feature needs in order to serve operations.
export { requireUnchanged } from './conflicts.ts';
export { ApiError } from './errors.ts';
export type {
  Arguments,
  Download,
  Feature,
  FeatureFactory,
  Handler,
  Person,
  Project,
  ProjectContext,
  ProjectLookup,
  ResultOf,
  Upload,
} from './handler.ts';
export { handle } from './handler.ts';
export { isOwnerOrAdmin } from './ownership.ts';
