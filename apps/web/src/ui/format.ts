const UNKNOWN = '–';
const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const clocks = new Intl.DateTimeFormat('en', {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
  hourCycle: 'h23',
});

export function formatNumber(value: number): string {
  return numbers.format(value);
}

export function formatDuration(ms: number | null): string {
  if (ms === null) return UNKNOWN;
  if (ms < 999.5) return `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms`;
  if (ms < 120_000) return `${threeDigits.format(ms / 1000)} s`;
  if (ms < 7_200_000) return `${formatNumber(ms / 60_000)} min`;
  return ms < 172_800_000 ? `${formatNumber(ms / 3_600_000)} h` : `${formatNumber(ms / 86_400_000)} days`;
}

/** Formats a size in powers of 1,024, to match the statistics by size. */
export function formatSize(bytes: number | null): string {
  if (bytes === null) return UNKNOWN;
  if (bytes < 1024) return `${formatNumber(bytes)} B`;
  const power = Math.min(3, Math.floor(Math.log2(bytes) / 10));
  return `${threeDigits.format(bytes / 1024 ** power)} ${['KiB', 'MiB', 'GiB'][power - 1]}`;
}

/**
 * Formats a time, or returns a dash if it is invalid. A capture can hold any time, and Intl throws on a time that is
 * out of range.
 */
function formatWith(format: Intl.DateTimeFormat, time: string | number | null): string {
  const date = new Date(time ?? Number.NaN);
  return Number.isNaN(date.getTime()) ? UNKNOWN : format.format(date);
}

export function formatDateTime(time: string | number | null): string {
  return formatWith(moments, time);
}

export function formatTimeOfDay(time: string | null): string {
  return formatWith(clocks, time);
}

/** Escapes bidirectional control characters in captured text. They could make `gnp.exe` display as `exe.png`. */
export function escapeBidi(text: string): string {
  return text.replace(
    /[\u202a-\u202e\u2066-\u2069]/g,
    (mark) => `<U+${mark.charCodeAt(0).toString(16).toUpperCase()}>`,
  );
}

/** Converts an identifier such as `create_token` or `expiresAt` to lower-case words. */
export function nameToWords(name: string): string {
  return name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
}
