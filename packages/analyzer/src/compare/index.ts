export { ERROR_HINT, errorIn } from '../http/error-in-body.ts';
export type { Acceptance } from './acceptance.ts';
export { bodySummariser } from './body-summaries.ts';
export type { Change } from './change.ts';
export { type CompareOptions, type Comparison, compareProfiles, type Diagnosed } from './compare.ts';
export { METRICS, stepsOf, trendOf } from './history.ts';
export type { HostMap } from './hosts.ts';
export { RUNS, type RunName } from './match.ts';
export { type Outline, outlineOf } from './overview.ts';
export { type Pair, pairRequests } from './pairs.ts';
export { MAX_EXCHANGES, MAX_SAMPLE_LENGTH, Profile } from './profile.ts';
export { isInOutcome, type PartDifference, requestDifferences, unseenSides } from './requests.ts';
export {
  type Budget,
  budgetItems,
  type CheckItem,
  changeItems,
  type Measured,
  partialItems,
  settle,
  verdictOf,
} from './verdict.ts';
