// Which values of a request would differ on the next run, so that a matcher should not ask for them.
import type { Json } from '../json.ts';

const VOLATILE_NAME =
  /^(?:_+|_(?:t|ts|dc|r|rsc|cb)|cb|rn?d|rand(?:om)?|nocache|cachebust(?:er)?|bust|ts|timestamp|nonce|(?:x)?(?:req(?:uest)?|trace|span|correlation|clientmutation|clientrequest|idempotency|event)(?:id|key)|(?:sent|requested)at|clienttime|codechallenge|utm\w+)$/;
const ID_NAME = /(?:^|[_.-])(?:id|uuid|guid|sku|slug|cursor)s?$|[a-z]Ids?$/;
const GENERATED = /^(?=.*\d)(?:[\da-f-]{16,}|(?=.*[a-z])[\w-]{12,})$/i;
/** A time this close to the call's own is the client's clock. */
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

/** Any time in milliseconds or seconds of these years. */
const EPOCH = /^[12]\d{9}(?:\d{3})?$/;

/** A doubtful value looks generated, so it may be an id that matters or noise that does not. */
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
