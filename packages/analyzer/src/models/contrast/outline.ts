// Reduces a request to the few things that usually decide its outcome, so that two requests can be compared.
import { clip } from '../../base/clip.ts';
import { formatBytes, inlineCode } from '../../base/format.ts';
import { plural } from '../../base/plural.ts';
import { parametersOf } from '../../http/address.ts';
import { isSessionName } from '../../http/credentials.ts';
import { essenceOf } from '../../http/mime.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import { withoutAttemptParameters } from '../history.ts';

/** These request headers differ between requests without changing the outcome, or are compared in another way. */
const IGNORED =
  /^(?::|sec-|accept|user-agent|referer|cookie|host|connection|priority|cache-control|pragma|dnt|te$|if-|content-length|upgrade-insecure|trace|baggage|sentry-|x-b3|.*(?:request|correlation|trace)-?id)/;
/** These response headers change how a browser treats a response, or show who sent it. */
const DECISIVE =
  /^(?:server|via|content-security-policy|x-frame-options|access-control-allow-(?:origin|credentials)|cross-origin-\w+-policy|content-encoding|x-powered-by|x-(?:app-)?(?:version|release))$/;
/** Matches a handle or a random id, which differs between two runs without meaning anything. */
const GENERATED = /REDACTED_|(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{16}/;
const MAX_NAMES = 25;

type Values = Readonly<Record<string, string>>;

/** An outline is plain data, so it can be stored and compared with a request of another capture. */
export interface Outline {
  readonly index: number;
  /** The endpoint without its host, because a capture that worked may come from another environment. */
  readonly endpoint: string;
  readonly origin: string;
  readonly status: number;
  readonly hasFailed: boolean;
  readonly sent: Values;
  readonly cookies: Values;
  readonly query: Values;
  /** The names of the fields in the request body. */
  readonly fields: readonly string[];
  readonly bodySize: number;
  readonly received: Values;
}

function valuesOf(pairs: Iterable<readonly [string, string]>): Values {
  return Object.fromEntries([...pairs].slice(0, MAX_NAMES).map(([name, value]) => [clip(name, 40), clip(value, 80)]));
}

/** Returns the names in a JSON or URL-encoded body. Patterns are used, because only the start of the body is at hand. */
export function fieldNamesIn(payload: string): string[] {
  const pattern = /^\s*[[{]/.test(payload) ? /"([\w.-]{1,40})"\s*:/g : /(?:^|&|\bname=")([\w.%[\]-]{1,40})[="]/g;
  return [...new Set(Array.from(payload.slice(0, 2000).matchAll(pattern), ([, name = '']) => name))].slice(
    0,
    MAX_NAMES,
  );
}

export function outlineOf(entry: DiagnosisEntry, hasFailed: boolean): Outline {
  const sent = [...entry.sent].filter(([name]) => !IGNORED.test(name));
  return {
    index: entry.index,
    endpoint: entry.endpoint.replace(` ${entry.host}`, ' '),
    origin: entry.origin,
    status: entry.status,
    hasFailed,
    sent: valuesOf(sent.map(([name, value]) => [name, name === 'content-type' ? essenceOf(value) : value])),
    cookies: valuesOf(entry.cookies.map(({ name, value }) => [name, value])),
    query: valuesOf(parametersOf(withoutAttemptParameters(entry.target))),
    fields: fieldNamesIn(entry.payload),
    bodySize: entry.bodySize,
    received: valuesOf([...entry.received].filter(([name]) => DECISIVE.test(name))),
  };
}

function compareValues(own: Values, other: Values, what: string, comparesSecrets: boolean): string[] {
  const only = (one: Values, two: Values): string[] =>
    Object.keys(one).filter((name) => !Object.hasOwn(two, name) && (comparesSecrets || !GENERATED.test(name)));
  const listed = (items: string[]): string =>
    `${plural(items.length, what)} ${items
      .slice(0, 3)
      .map((item) => inlineCode(item, 70))
      .join(', ')}${items.length > 3 ? ' and more' : ''}`;
  const [lacking, extra] = [only(other, own), only(own, other)];
  const withValue = (name: string): string =>
    /^(?:…|.*REDACTED_.*)$/.test(own[name] ?? '') ? name : `${name}: ${own[name]}`;
  const changed = Object.entries(own).filter(
    ([name, value]) =>
      Object.hasOwn(other, name) && other[name] !== value && (comparesSecrets || !GENERATED.test(value)),
  );
  return [
    ...(lacking.length > 0 ? [`lacks the ${listed(lacking)}`] : []),
    ...(extra.length > 0 ? [`adds the ${listed(extra.map(withValue))}`] : []),
    ...changed.map(([name, value]) =>
      value.includes('REDACTED_')
        ? `has another value in the ${what} ${inlineCode(name)}`
        : `has ${inlineCode(`${name}: ${value}`, 60)} instead of ${inlineCode(other[name] ?? '', 40)}`,
    ),
  ];
}

/** Lists how a response's decisive headers differ from another's. Each item follows the words "This one". */
export function responseDifferences(own: Outline, other: Outline): string[] {
  return compareValues(own.received, other.received, 'response header', false);
}

/**
 * Lists how a request differs from another. Each item follows the words "This one". Secrets are compared only within
 * one capture, because another capture has its own session.
 */
export function requestDifferences(own: Outline, other: Outline, isSameCapture: boolean): string[] {
  const asValues = (names: readonly string[]): Values => Object.fromEntries(names.map((name) => [name, '…']));
  const [small, large] = [own.bodySize, other.bodySize].sort((a, b) => a - b);
  const isSameEndpoint = own.endpoint === other.endpoint;
  const credentials = ({ sent }: Outline): Values =>
    valuesOf(Object.entries(sent).filter(([, value]) => value.includes('REDACTED_')));
  // Another endpoint may well get other cookies, so only a session is compared with it.
  const cookiesOf = ({ cookies }: Outline): Values =>
    isSameEndpoint ? cookies : valuesOf(Object.entries(cookies).filter(([name]) => isSessionName(name)));
  return [
    ...((large ?? 0) > 2 * (small ?? 0) + 1000 && isSameEndpoint
      ? [`sends ${formatBytes(own.bodySize)} instead of ${formatBytes(other.bodySize)}`]
      : []),
    ...(isSameEndpoint
      ? compareValues(own.sent, other.sent, 'header', isSameCapture)
      : compareValues(credentials(own), credentials(other), 'header', isSameCapture)),
    ...compareValues(cookiesOf(own), cookiesOf(other), 'cookie', isSameCapture),
    ...(isSameEndpoint && own.fields.length > 0 && other.fields.length > 0
      ? compareValues(asValues(own.fields), asValues(other.fields), 'field', false)
      : []),
    ...(isSameEndpoint ? compareValues(own.query, other.query, 'parameter', false) : []),
  ];
}
