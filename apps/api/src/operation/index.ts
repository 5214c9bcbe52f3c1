// Everything that a feature needs in order to implement operations.

export { ApiError } from '../platform/api-error.ts';
export { requireUnchanged } from './conflicts.ts';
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
