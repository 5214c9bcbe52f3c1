import type { Json } from './json.ts';

const PLAIN_ISO = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const ISO = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))?\s*(Z|[+-]\d\d(?::?\d\d)?)?$/i;
const NAMED_MONTH = /^(?:[a-z]+,? )?(?:[a-z]{3,9} \d\d?,?|\d\d?[ -][a-z]{3,9})[ -]\d{2,4},? \d\d?:\d\d/i;
const ZONE = /\b(?:GMT|UTC?|[ECMP][SD]T)\b|\s[+-]\d{4}$/i;
const YEAR_9999 = 253_370_764_800_000;

export interface Instant {
  /** The time in milliseconds since 1970. */
  readonly time: number;
  /**
   * True if the text had no time zone. It is then read as UTC, so that the result does not depend on the server's zone.
   */
  readonly zoneAssumed: boolean;
}

function parseText(text: string): Instant | undefined {
  if (PLAIN_ISO.test(text)) return { time: Date.parse(text), zoneAssumed: false };
  const iso = ISO.exec(text);
  if (iso) {
    const [, day, clock, fraction = '0', zone] = iso;
    const offset = zone && zone.length > 1 ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : 'Z';
    return {
      time: Date.parse(`${day}T${clock}${offset}`) + Number(`${fraction}e${3 - fraction.length}`),
      zoneAssumed: !zone,
    };
  }
  const spaced = text.replace(/\s+/g, ' ');
  if (!NAMED_MONTH.test(spaced)) return undefined;
  const zoneAssumed = !ZONE.test(spaced);
  return { time: Date.parse(zoneAssumed ? `${spaced} UTC` : spaced), zoneAssumed };
}

/**
 * Converts a Unix timestamp to milliseconds. Some exporters write the times of messages in seconds, and others in
 * milliseconds.
 */
export function epochTime(value: number | null): number | null {
  if (value === null || value <= 0) return null;
  const time = Math.round(value * (value < 1e11 ? 1e6 : 1e3)) / 1000;
  return time < YEAR_9999 ? time : null;
}

export function parseInstant(value: Json | undefined): Instant | undefined {
  if (typeof value === 'number') {
    const time = epochTime(value);
    return time === null ? undefined : { time, zoneAssumed: false };
  }
  const instant = typeof value === 'string' && value.length < 80 ? parseText(value.trim()) : undefined;
  return instant && instant.time >= 0 && instant.time < YEAR_9999 ? instant : undefined;
}

export function isoTime(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
