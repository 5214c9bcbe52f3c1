import { type Json, type JsonObject, numberOf } from '../../../base/json.ts';
import { PHASES, type Timings } from '../../../http/entry.ts';

/** A longer duration is not a measurement. It comes from a start time that was never set. */
const MAX_DURATION = 366 * 24 * 3600 * 1000;

export function durationOf(value: Json | undefined): number | null {
  const number = numberOf(value);
  return number !== null && number >= 0 && number < MAX_DURATION ? number : null;
}

function sumOf(timings: Timings): number | null {
  let sum: number | null = null;
  for (const phase of PHASES) {
    const length = timings[phase];
    if (length !== null) sum = (sum ?? 0) + length;
  }
  return sum;
}

/** Rounds away the floating-point noise from adding or subtracting two measurements. */
export function roundNoise(milliseconds: number): number {
  return Math.round(milliseconds * 1e6) / 1e6;
}

/**
 * Reads an entry's timings. Exporters count the TLS handshake in three ways. The HAR spec includes it in `connect`.
 * Firefox and mitmproxy do not. Playwright includes it in `connect` and also adds it to `time` a second time.
 */
export function readTimings(
  raw: JsonObject,
  time: Json | undefined,
  url: string,
  creator: string,
): { timings: Timings; duration: number | null } {
  const timings: Timings = {
    blocked: durationOf(raw.blocked),
    dns: durationOf(raw.dns),
    connect: durationOf(raw.connect),
    ssl: durationOf(raw.ssl),
    send: durationOf(raw.send),
    wait: durationOf(raw.wait),
    receive: durationOf(raw.receive),
  };
  let duration = durationOf(time);
  const { ssl, connect } = timings;
  if (ssl) {
    const addedOnTop = duration !== null && Math.abs(duration - (sumOf(timings) ?? 0)) < Math.min(1, ssl / 2);
    const isPlaywright = creator.includes('playwright');
    if (isPlaywright && addedOnTop && duration !== null) duration = Math.max(roundNoise(duration - ssl), 0);
    const besideConnect = /firefox|mitmproxy/.test(creator) || (addedOnTop && !isPlaywright && creator !== 'harken');
    // Without TLS, the `ssl` value is an artifact of subtracting a -1 that means "unknown".
    if (/^(http|ws):/i.test(url)) timings.ssl = null;
    else if (connect !== null && connect >= ssl && !besideConnect) timings.connect = roundNoise(connect - ssl);
  }
  const sum = sumOf(timings);
  if (time === undefined || time === null) duration = sum;
  // Firefox writes a time of 0 and no phases when it measured nothing.
  return { timings, duration: duration === 0 && sum === null ? null : duration };
}
