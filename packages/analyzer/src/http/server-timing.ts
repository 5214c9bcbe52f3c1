export interface ServerMetric {
  readonly name: string;
  readonly description?: string;
  /** The duration in milliseconds, or null if the header gives none. */
  readonly ms: number | null;
}

/** Returns a regex for the parts between separators. A separator inside quotes does not count. */
const between = (separator: string): RegExp => new RegExp(`(?:"(?:[^"\\\\]|\\\\.)*"|[^"${separator}])+`, 'g');
const MAX_LENGTH = 10_000;

/** Parses the values of Server-Timing headers, such as `db;dur=53;desc="Orders, by day", cache`. */
export function serverMetrics(values: readonly string[]): ServerMetric[] {
  return (values.join().slice(0, MAX_LENGTH).match(between(',')) ?? []).flatMap((metric) => {
    const [name, ...parameters] = (metric.match(between(';')) ?? []).map((part) => part.trim());
    const parameter = (wanted: RegExp): string | undefined =>
      parameters
        .find((each) => wanted.test(each))
        ?.replace(wanted, '')
        .replace(/^"|"$|\\(.)/g, '$1');
    const [ms, description] = [Number.parseFloat(parameter(/^dur\s*=\s*/i) ?? ''), parameter(/^desc\s*=\s*/i)];
    return name ? [{ name, description, ms: Number.isFinite(ms) ? ms : null }] : [];
  });
}
