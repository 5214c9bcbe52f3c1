import type { Call } from '../models/diagnosis-entry.ts';

/** Assume 10 Mbit/s. A capture is often made on a developer's network, whose speed says little about what users get. */
const BYTES_PER_MS = 1250;

export function timeToLoad(bytes: number): number {
  return bytes / BYTES_PER_MS;
}

export function wireBytes({ entry }: Call): number {
  return entry.transferSize ?? entry.size ?? 0;
}
