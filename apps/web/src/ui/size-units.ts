// Sizes are typed in the units in which they are shown.
import type { TextFormat } from './draft.ts';

export const KIB = 1024;
export const MIB: number = 1024 * KIB;

/** An empty field gives undefined. */
export function parseSize(text: string, unit: number): number | undefined {
  return text.trim() === '' ? undefined : Math.round(Number(text) * unit);
}

function inUnit(bytes: number | null, unit: number): string {
  return bytes === null ? '' : String(Number((bytes / unit).toPrecision(9)));
}

/** An empty field is no limit. */
export const MEBIBYTES: TextFormat<number | null> = {
  show: (bytes) => inUnit(bytes, MIB),
  read: (text) => parseSize(text, MIB) ?? null,
};
