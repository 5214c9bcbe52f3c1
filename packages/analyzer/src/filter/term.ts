// Builds filter text. This is separate from the parser, so that the dashboard can use it without loading the regex
// engine.

/** Formats captured text as a filter value, with quotes if it contains filter syntax. */
export function filterValue(text: string): string {
  return /^[^\s()"/][^\s()"]*$|^(?:\/[^\s()"/]+)+$/.test(text) && !text.endsWith('/i')
    ? text
    : `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** Combines filters into one that matches only when all of them match. */
export function allFilters(...filters: (string | false | undefined)[]): string {
  const given = filters.flatMap((filter) => (filter && filter.trim()) || []);
  return given.map((filter) => (given.length > 1 && /\bOR\b/.test(filter) ? `(${filter})` : filter)).join(' ');
}

/**
 * Returns a term that matches exactly this host or type. It may be a regex, because those keys treat `*` and `,` as
 * syntax even inside quotes.
 */
export function exactTerm(key: string, text: string): string {
  if (/^[\w.-]*$/.test(text)) return `${key}:${filterValue(text)}`;
  return `${key}:/^${text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}$/`;
}
