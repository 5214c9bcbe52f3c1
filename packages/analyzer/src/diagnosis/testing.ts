// Builds small captures for the tests of rules.
import type { JsonObject } from '../base/json.ts';
import { diagnose, type EntrySketch, entry, har } from '../testing.ts';
import type { DiagnosisOptions } from './engine.ts';
import type { Diagnosis, Finding } from './finding.ts';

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
 * Diagnoses these requests, and returns the diagnosis. The requests start a second apart unless they set `at`.
 */
export function diagnosisOf(sketches: readonly Sketch[], options?: DiagnosisOptions): Promise<Diagnosis> {
  const entries = sketches.map(({ as = 'fetch', error, ...sketch }, position) =>
    entry({ at: position * 1000, ...sketch, fields: { _resourceType: as, _error: error, ...sketch.fields } }),
  );
  return diagnose(har(entries), options);
}

/** Returns the findings for these requests that are not quiet. */
export async function findingsOf(sketches: readonly Sketch[]): Promise<Finding[]> {
  return (await diagnosisOf(sketches)).findings.filter(({ quiet }) => !quiet);
}

/** A page with this markup. `more` can make it a form post, a redirect or a failure. */
export const html = (path: string, body: string, more: Sketch = {}): Sketch => ({
  ...page(`${PAGE}${path}`),
  body,
  ...more,
});

export const redirect = (path: string, location: string, more: Sketch = {}): Sketch =>
  html(path, '', { status: 302, ...more, received: { Location: location, ...more.received } });

/** The error page that nginx writes itself. */
export const nginxError = (status: number, text: string): Sketch => ({
  status,
  type: 'text/html',
  received: { Server: 'nginx' },
  body: `<html><head><title>${status} ${text}</title></head><body><center><h1>${status} ${text}</h1></center><hr><center>nginx</center></body></html>`,
});

export const asset = (path: string, more: Sketch = {}): Sketch => ({
  url: `${PAGE}${path}`,
  as: path.endsWith('.css') ? 'stylesheet' : 'script',
  type: path.endsWith('.css') ? 'text/css' : 'text/javascript',
  body: '/**/',
  ...more,
});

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
