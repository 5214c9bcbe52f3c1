// Recognises the request values that would differ in the next run, so that matchers can leave them out.
import type { Json } from '../base/json.ts';

const VOLATILE_NAME =
  /^(?:_+|_(?:t|ts|dc|r|rsc|cb)|cb|rn?d|rand(?:om)?|nocache|cachebust(?:er)?|bust|ts|timestamp|nonce|(?:x)?(?:req(?:uest)?|trace|span|correlation|clientmutation|clientrequest|idempotency|event)(?:id|key)|(?:sent|requested)at|clienttime|codechallenge|utm\w+)$/;
const ID_NAME = /(?:^|[_.-])(?:id|uuid|guid|sku|slug|cursor)s?$|[a-z]Ids?$/;
const GENERATED = /^(?=.*\d)(?:[\da-f-]{16,}|(?=.*[a-z])[\w-]{12,})$/i;
/** A timestamp this close to the request's own time is assumed to come from the client's clock. */
const CLOCK_MS = 10 * 60_000;

function isClock(text: string, startedAt: number | null): boolean {
  const time = /^\d{13}$/.test(text)
    ? Number(text)
    : /^\d{10}(?:\.\d+)?$/.test(text)
      ? Number(text) * 1000
      : /^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(text)
        ? Date.parse(text)
        : Number.NaN;
  return Math.abs(time - (startedAt ?? Number.NaN)) < CLOCK_MS;
}

/** Matches a Unix timestamp between 2001 and 2065, in seconds or milliseconds. */
const EPOCH = /^[12]\d{9}(?:\d{3})?$/;

/**
 * Classifies a value by whether it will be the same in the next run. A `doubtful` value looks generated, so it may be
 * either an important id or noise.
 */
export function stabilityOf(name: string, value: Json, startedAt: number | null): 'volatile' | 'doubtful' | 'stable' {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  if (
    VOLATILE_NAME.test(name.toLowerCase().replace(/(?<=[a-z])[_-]/g, '')) ||
    text.includes('REDACTED_') ||
    /^0\.\d{8,}$/.test(text) ||
    isClock(text, startedAt)
  )
    return 'volatile';
  return !ID_NAME.test(name) && (GENERATED.test(text) || EPOCH.test(text)) ? 'doubtful' : 'stable';
}

export const isCacheBuster = (name: string, value: string): boolean => value === '' && /^[\d.]{8,}$/.test(name);
