// Finds the headers and cookies that the failing run did not send, and changes to the server's policy headers and
// cookies.

import { inlineCode } from '../base/format.ts';
import { HANDLE } from '../base/handles.ts';
import { plural } from '../base/plural.ts';
import { type Difference, isSuccess } from './change.ts';
import type { EndpointMatch, Run, RunName } from './match.ts';
import type { ComparedEntry } from './profile.ts';

export const POLICY_HEADERS: ReadonlySet<string> = new Set([
  ...['origin', 'credentials', 'methods', 'headers'].map((allowed) => `access-control-allow-${allowed}`),
  'access-control-expose-headers',
  'access-control-max-age',
  'cache-control',
  'content-encoding',
  'etag',
  'vary',
  'content-security-policy',
  ...['embedder', 'opener', 'resource'].map((party) => `cross-origin-${party}-policy`),
  'permissions-policy',
  'referrer-policy',
  'strict-transport-security',
  'x-content-type-options',
  'x-frame-options',
]);

/** Matches headers that browsers and tracers add by themselves, so their absence says nothing about the application. */
const AUTOMATIC_HEADER =
  /^(?::|sec-|if-|trace|x-b3-|x-datadog-|(?:baggage|cache-control|connection|content-length|cookie|dnt|host|pragma|priority|sentry-trace|te|upgrade-insecure-requests)$)/;
const COOKIE_ATTRIBUTES = ['Domain', 'Path', 'SameSite', 'Secure', 'HttpOnly', 'Partitioned'];
const NAMES_SHOWN = 8;
const VALUES_COMPARED = 30;

export interface HeaderContext {
  readonly hostOf: (authority: string) => string;
  /** For each run, whether its file keeps cookies and Authorization headers. */
  readonly showsCredentials: Record<RunName, boolean>;
  /** The names of all cookies that the head run sets. */
  readonly setInHead: ReadonlySet<string>;
}

const sampled = (entries: readonly ComparedEntry[]): ComparedEntry[] => entries.filter(({ sample }) => sample);

function missingFromFailures(
  match: EndpointMatch,
  working: RunName,
  failing: RunName,
  context: HeaderContext,
): Difference[] {
  const good = sampled(match[working].finished.filter(isSuccess));
  const usual = new Set(match[working].finished.map(({ status, failure }) => failure ?? status));
  const wrong = match[failing].finished.filter((each) => !isSuccess(each));
  // A failure that both runs have, such as a 401 before sign-in, counts only if the failing run never succeeded at this
  // endpoint.
  const isOnly = wrong.length === match[failing].finished.length;
  // Skip requests that the browser never sent, because only some of their headers are recorded.
  const bad = sampled(wrong).filter(({ status, failure }) => status > 0 && (isOnly || !usual.has(failure ?? status)));
  if (bad.length === 0) return [];
  return (['header', 'cookie'] as const).flatMap((kind): Difference[] => {
    const namesOf = ({ sample }: ComparedEntry): readonly string[] =>
      sample?.[kind === 'header' ? 'sent' : 'cookies'] ?? [];
    const isKnowable = (name: string): boolean =>
      context.showsCredentials[failing] || (kind === 'header' && name !== 'authorization');
    const missing = (good[0] ? namesOf(good[0]) : [])
      .filter((name) => isKnowable(name) && !(kind === 'header' && AUTOMATIC_HEADER.test(name)))
      .filter(
        (name) =>
          good.every((each) => namesOf(each).includes(name)) && !bad.some((each) => namesOf(each).includes(name)),
      );
    if (missing.length === 0) return [];
    const more = missing.length > NAMES_SHOWN ? ` and ${missing.length - NAMES_SHOWN} more` : '';
    const names = missing
      .slice(0, NAMES_SHOWN)
      .map((name) => inlineCode(name))
      .join(', ');
    return [
      {
        kind,
        regression: false,
        subject: `not sent: ${missing.slice(0, NAMES_SHOWN).sort().join(', ')}`,
        detail: `The ${failing} got ${bad[0]?.failure ?? bad[0]?.status}, and did not send the ${plural(missing.length, kind)} ${names}${more}, which the ${working} sent.`,
        base: working === 'base' ? good : bad,
        head: working === 'head' ? good : bad,
      },
    ];
  });
}

/** Normalises a header value by removing the parts that differ between responses or environments. */
function normalisedValue(name: string, value: string, { hostOf }: HeaderContext): string {
  if (name === 'etag') return 'a tag';
  return value
    .replace(HANDLE, '…')
    .replace(/'(nonce|sha\d+)-[^']*'/g, "'$1-…'")
    .replace(/(report-uri )[^;]*/g, '$1…')
    .replace(/(?<=\/\/)[^\s/;,'")]+/g, (authority) => hostOf(authority.toLowerCase()))
    .toLowerCase()
    .split(',')
    .map((part) => part.trim())
    .sort()
    .join(', ');
}

const AGE = /(?<=max-?age=)[1-9]\d*/g;

/**
 * Compares two header values. A CDN counts `max-age` down, so ages of a similar magnitude are equal, unless both are
 * round numbers that a person would configure.
 */
function isSameValue(a: string, b: string): boolean {
  const roughly = (value: string): string =>
    value.replace(AGE, (seconds) => `1e${Math.round(Math.log10(Number(seconds)) / 1.5)}`);
  const isCounted = `${a} ${b}`.match(AGE)?.some((seconds) => Number(seconds) % 30 !== 0);
  return a === b || (Boolean(isCounted) && roughly(a) === roughly(b));
}

/** Shortens a long policy to the directives that the other policy lacks. */
function distinctDirectives(value: string, other: string): string {
  const shared = new Set(other.split(/; */));
  return value.length > 100
    ? value
        .split(/; */)
        .filter((part) => !shared.has(part))
        .join('; ') || '…'
    : value;
}

function valueChange(
  kind: 'header' | 'cookie',
  what: string,
  before: string[],
  after: string[],
  examples: Record<RunName, ComparedEntry[]>,
): Difference[] {
  const [from, to] = [before[0], after[0]];
  const known = before.slice(0, VALUES_COMPARED);
  if (from === undefined || to === undefined || after.some((value) => known.some((other) => isSameValue(value, other))))
    return [];
  const [was, is] = [inlineCode(distinctDirectives(from, to), 150), inlineCode(distinctDirectives(to, from), 150)];
  const detail = !to
    ? `${what} is gone; it was ${was}.`
    : !from
      ? `${what} is new: ${is}.`
      : `${what} changed from ${was} to ${is}.`;
  return [{ kind, regression: false, subject: `${what} ${to ? is : 'gone'}`, detail, ...examples }];
}

function policyChanges({ base, head }: EndpointMatch, context: HeaderContext): Difference[] {
  // Use only 2xx responses, because error pages have different headers. Include those that the browser blocked, since
  // their headers show why.
  const answered = ({ finished }: Run): ComparedEntry[] =>
    sampled(finished).filter(({ status, isCached }) => status >= 200 && status < 300 && !isCached);
  const examples = { base: answered(base), head: answered(head) };
  return [...POLICY_HEADERS].flatMap((name) => {
    const valuesOf = (run: RunName): string[] =>
      [...new Set(examples[run].map(({ sample }) => sample?.policy.get(name)))].map((value) =>
        value ? normalisedValue(name, value, context) : '',
      );
    return valueChange(
      'header',
      `The response header ${inlineCode(name)}`,
      valuesOf('base'),
      valuesOf('head'),
      examples,
    );
  });
}

function setCookieChanges({ base, head }: EndpointMatch, context: HeaderContext): Difference[] {
  const names = new Set(base.finished.flatMap(({ sample }) => [...(sample?.setCookies.keys() ?? [])]));
  return [...names].flatMap((name): Difference[] => {
    const setting = ({ finished }: Run): ComparedEntry[] =>
      finished.filter(({ sample }) => sample?.setCookies.has(name));
    const examples = { base: setting(base), head: setting(head) };
    const worked = head.finished.filter(({ failure }) => !failure);
    // Skip cookie names that contain an id, because they differ in every run.
    if (
      !context.setInHead.has(name) &&
      context.showsCredentials.head &&
      worked.length > 0 &&
      !/\d{3}|\w{20}/.test(name)
    ) {
      const detail = `It no longer sets the cookie ${inlineCode(name)}.`;
      return [{ kind: 'cookie', regression: false, subject: `not set: ${name}`, detail, ...examples, head: worked }];
    }
    const attributesOf = ({ sample }: ComparedEntry): string =>
      COOKIE_ATTRIBUTES.flatMap((attribute) => {
        const value = sample?.setCookies.get(name)?.get(attribute.toLowerCase());
        const plain = attribute === 'Domain' ? context.hostOf(value?.replace(/^\./, '').toLowerCase() ?? '') : value;
        return value === undefined ? [] : [plain ? `${attribute}=${plain}` : attribute];
      }).join('; ') || 'no attributes';
    return valueChange(
      'cookie',
      `The cookie ${inlineCode(name)}`,
      examples.base.map(attributesOf),
      examples.head.map(attributesOf),
      examples,
    );
  });
}

export function headerChanges(match: EndpointMatch, context: HeaderContext): Difference[] {
  if (match.isIncidental) return [];
  return [
    ...missingFromFailures(match, 'base', 'head', context),
    ...missingFromFailures(match, 'head', 'base', context),
    ...policyChanges(match, context),
    ...setCookieChanges(match, context),
  ];
}
