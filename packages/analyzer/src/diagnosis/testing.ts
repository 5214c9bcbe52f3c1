// Builds small captures for the tests of rules.
import type { JsonObject } from '../base/json.ts';
import { diagnose, type EntrySketch, entry, har } from '../testing.ts';
import type { Finding } from './finding.ts';

export const PAGE = 'https://shop.test';
export const API = 'https://api.shop.test';
/** The capture's start time, in seconds since 1970. */
export const NOW: number = Date.UTC(2026, 2, 2, 10) / 1000;

export type Sketch = EntrySketch & { as?: string; error?: string };

export function jwt(claims: JsonObject): string {
  const part = (value: JsonObject): string => Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${part({ alg: 'HS256' })}.${part(claims)}.c2lnbmF0dXJlLW9mLXRoZS10b2tlbg`;
}

export const bearer = (token: string): Record<string, string> => ({ Authorization: `Bearer ${token}` });

export const page = (url = `${PAGE}/`): Sketch => ({ url, as: 'document', type: 'text/html', body: '<html></html>' });

/**
 * Diagnoses these requests, and returns the findings that are not quiet. The requests start a second apart unless they
 * set `at`.
 */
export async function findingsOf(sketches: readonly Sketch[]): Promise<Finding[]> {
  const entries = sketches.map(({ as = 'fetch', error, ...sketch }, position) =>
    entry({ at: position * 1000, ...sketch, fields: { _resourceType: as, _error: error, ...sketch.fields } }),
  );
  return (await diagnose(har(entries))).findings.filter(({ quiet }) => !quiet);
}

export function times(count: number, sketch: (position: number) => Sketch): Sketch[] {
  return Array.from({ length: count }, (_, position) => sketch(position));
}

/**
 * A test case: the rule, the case's name, traffic that triggers the rule, text that the finding must contain, and
 * similar traffic that must not trigger it.
 */
export type Case = readonly [
  rule: string,
  name: string,
  fires: readonly Sketch[],
  says: RegExp,
  nearMiss: readonly Sketch[],
];
