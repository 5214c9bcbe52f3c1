// Words the fix for an application that does not know its public address.

import { inlineCode } from '../base/format.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import type { AddressPart, Mismatch } from '../models/public-address.ts';
import type { Responders } from '../models/responder/responders.ts';

const HEADERS: Record<AddressPart, string> = {
  scheme: 'X-Forwarded-Proto',
  host: 'the Host header',
  port: 'the Host header with its port',
};

export function describeParts({ parts }: Mismatch): string {
  return parts.join(' and ');
}

/** `entry` is a response from the public origin, whose stack supplies the names of the settings. */
export function addressFix(
  { parts, publicOrigin }: Pick<Mismatch, 'parts' | 'publicOrigin'>,
  entry: DiagnosisEntry,
  responders: Responders,
): string {
  const settings = parts.map((part) => (part === 'scheme' ? 'scheme' : 'host'));
  return `Make the proxy pass ${parts.map((part) => HEADERS[part]).join(' and ')}, and make the application trust the proxy. Or set its public base URL to ${inlineCode(publicOrigin, 60)}.${responders.advise(entry, ...settings)}`;
}
