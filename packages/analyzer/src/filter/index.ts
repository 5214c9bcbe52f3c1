// Exports the filter language.
export { compare } from './amounts.ts';
export * from './condition.ts';
export { type EntryTest, entryTest } from './evaluate.ts';
export { FilterError } from './filter-error.ts';
export { FILTER_KEYS, type FilterKey } from './keys.ts';
export { parseFilter } from './parse-filter.ts';
export {
  asciiLiteral,
  containing,
  forBytes,
  glob,
  type Pattern,
  quoted,
  regex,
  spellingsOf,
  tester,
  textOrRegex,
} from './pattern.ts';
export { toPosix } from './posix.ts';
export { spelledInUrl } from './values.ts';
