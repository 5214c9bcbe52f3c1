// Converts between bytes and the units in which sizes are shown and typed.
import type { TextFormat } from './draft.ts';

export const KIB = 1024;
export const MIB: number = 1024 * KIB;

/** Converts typed text in the given unit to bytes. Returns undefined for an empty field. */
export function parseSize(text: string, unit: number): number | undefined {
  return text.trim() === '' ? undefined : Math.round(Number(text) * unit);
}

function inUnit(bytes: number | null, unit: number): string {
  return bytes === null ? '' : String(Number((bytes / unit).toPrecision(9)));
}

/** A size limit in MiB. An empty field means no limit. */
export const MEBIBYTES: TextFormat<number | null> = {
  show: (bytes) => inUnit(bytes, MIB),
  read: (text) => parseSize(text, MIB) ?? null,
};
