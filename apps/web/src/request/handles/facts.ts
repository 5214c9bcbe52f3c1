import type { handles } from '@harken/contract';
import type { z } from 'zod';
import { formatDateTime, formatDuration } from '../../ui/format.ts';

export type Handles = NonNullable<z.output<typeof handles>>;
export type Facts = Handles[string];

export interface Claim {
  readonly name: string;
  readonly value: string;
  /** True if the value is a complete phrase, to be shown without the claim's name. */
  readonly isPhrase?: boolean;
  /** True if this claim alone would make a server reject the credential. */
  readonly isInvalid?: boolean;
}

const MEANINGS: Record<string, 'end' | 'start' | 'issue' | 'certificate' | undefined> = {
  exp: 'end',
  notOnOrAfter: 'end',
  nbf: 'start',
  notBefore: 'start',
  iat: 'issue',
  certificateExpires: 'certificate',
};

/**
 * Formats a claim. Times are shown relative to the request that carried the credential, which shows whether it was
 * valid then.
 */
function describeClaim(name: string, value: unknown, at: string | null): Claim {
  const meaning = MEANINGS[name];
  // A JWT gives times in seconds since the epoch, and SAML gives them as date strings.
  const time = typeof value === 'number' ? value * 1000 : Date.parse(String(value));
  if (!meaning || Number.isNaN(time)) return { name, value: [value].flat().join(', ') || 'none' };
  const ahead = time - Date.parse(at ?? '');
  if (Number.isNaN(ahead)) return { name, value: formatDateTime(time) };
  const when = `${formatDuration(Math.abs(ahead))} ${ahead > 0 ? 'after' : 'before'} this request`;
  const end = ahead > 0 ? 'expires' : 'expired';
  const verb = { end, certificate: `certificate ${end}`, start: 'valid from', issue: 'issued' }[meaning];
  const isInvalid = meaning === 'start' ? ahead > 0 : meaning !== 'issue' && ahead <= 0;
  return { name, value: `${verb} ${when}`, isPhrase: true, isInvalid };
}

/** Returns the claims of a JWT or SAML message. Invalid claims come first, followed by the expiry. */
export function claimsOf(facts: Facts | undefined, at: string | null): Claim[] {
  const weight = ({ name, isInvalid }: Claim): number => (isInvalid ? 2 : Number(MEANINGS[name] === 'end'));
  return Object.entries({ ...facts?.jwt, ...facts?.saml })
    .map(([name, value]) => describeClaim(name, value, at))
    .toSorted((a, b) => weight(b) - weight(a));
}
