// Formats values for the sentences that users read.

import { clip } from './clip.ts';

export function formatBytes(bytes: number): string {
  const units = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}

export function formatDuration(ms: number): string {
  const [size, unit] =
    ms < 1000
      ? [1, 'ms']
      : ms < 120_000
        ? [1000, 's']
        : ms < 7_200_000
          ? [60_000, 'min']
          : ms < 172_800_000
            ? [3_600_000, 'h']
            : [86_400_000, 'days'];
  return `${Number((ms / size).toFixed(unit === 's' ? 1 : 0))} ${unit}`;
}

/** Truncates captured text and wraps it in backticks, for use in a sentence. */
export function inlineCode(text: string, length = 100): string {
  return `\`${clip(text, length).replaceAll('`', "'")}\``;
}
