export interface Metric {
  readonly label: string;
  readonly ms: number | null;
}

const between = (separator: string): RegExp => new RegExp(`(?:"(?:[^"\\\\]|\\\\.)*"|[^"${separator}])+`, 'g');
const MAX_LENGTH = 10_000;

/** Parses Server-Timing headers, such as `db;dur=53;desc="Orders, by day", cache`. */
export function serverMetrics(values: readonly string[]): Metric[] {
  return (values.join().slice(0, MAX_LENGTH).match(between(',')) ?? []).flatMap((metric) => {
    const [name, ...parameters] = (metric.match(between(';')) ?? []).map((part) => part.trim());
    const parameter = (wanted: RegExp): string | undefined =>
      parameters
        .find((each) => wanted.test(each))
        ?.replace(wanted, '')
        .replace(/^"|"$|\\(.)/g, '$1');
    const [ms, description] = [Number.parseFloat(parameter(/^dur\s*=\s*/i) ?? ''), parameter(/^desc\s*=\s*/i)];
    return name ? [{ label: description ? `${name}: ${description}` : name, ms: Number.isFinite(ms) ? ms : null }] : [];
  });
}
