/** Chooses the singular or the plural form of a word for a count. */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return count === 1 ? one : many;
}

/** Formats a count with its noun, such as `1 request` or `1,200 requests`. */
export function counted(count: number, one: string, many?: string): string {
  return `${count.toLocaleString('en')} ${plural(count, one, many)}`;
}
