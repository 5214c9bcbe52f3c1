// Recognises the durations that a configured timeout produces.
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';

/** Returns the whole number of seconds, as milliseconds, that a duration is just above. People configure round numbers. */
export function roundDuration(ms: number): number | undefined {
  const step = ms < 20_000 ? 1000 : 5000;
  const round = Math.round(ms / step) * step;
  return round >= 1000 && ms >= round - 30 && ms <= round + 120 + 0.02 * round ? round : undefined;
}

/** Returns how long a request waited after it was sent. Queueing and connecting do not count towards a timeout. */
export function waitedOf({ start, end, source: { timings } }: DiagnosisEntry): number {
  return end - start - (timings.blocked ?? 0) - (timings.dns ?? 0) - (timings.connect ?? 0) - (timings.ssl ?? 0);
}
