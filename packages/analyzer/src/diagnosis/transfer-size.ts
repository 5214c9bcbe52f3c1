import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';

/** Assume 10 Mbit/s. A capture is often made on a developer's network, whose speed says little about what users get. */
const BYTES_PER_MS = 1250;

export function timeToLoad(bytes: number): number {
  return bytes / BYTES_PER_MS;
}

export function wireBytes({ source }: DiagnosisEntry): number {
  return source.transferSize ?? source.size ?? 0;
}
