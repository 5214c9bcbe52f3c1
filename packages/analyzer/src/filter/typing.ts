// Exports what a filter box needs. It leaves out the regex engine, which is most of the filter language's size.
export { endOfFault, keysStarting, type Slot, slotAt } from './complete.ts';
export { searchedSides } from './condition.ts';
export { describeFilter } from './describe.ts';
export { FilterError } from './filter-error.ts';
export { FILTER_KEYS } from './keys.ts';
export { parseFilterWith, type RegexCheck } from './parse.ts';
