export type { Change } from './change.ts';
export { type CompareOptions, type Comparison, compareProfiles, type Diagnosed } from './compare.ts';
export { METRICS, stepsOf, trendOf } from './history.ts';
export type { HostMap } from './hosts.ts';
export { RUNS, type RunName } from './match.ts';
export { type Pair, pairRequests } from './pairs.ts';
export { MAX_EXCHANGES, MAX_SAMPLE_LENGTH, type Outline, outlineOf, Profile } from './profile.ts';
export { isInOutcome, type PartDifference, requestDifferences, unseenSides } from './requests.ts';
export {
  type Acceptance,
  type Budget,
  budgetItems,
  type CheckItem,
  changeItems,
  type Measured,
  partialItems,
  settle,
  verdictOf,
} from './verdict.ts';
