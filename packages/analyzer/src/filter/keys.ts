// Lists every key of the filter language. Parsing, errors, completion, descriptions and the docs are all derived from
// this list.
import { SIDES, type SideName } from '../http/entry.ts';
import { amountCondition, amountOf, compare, DURATION, INDEX, instantOf, SIZE, statusCondition } from './amounts.ts';
import { anyOf, type Condition, type Sentence, type TextField } from './condition.ts';
import { glob } from './spellings.ts';
import {
  anyBody,
  anyHeader,
  cookieWord,
  domain,
  endpoint,
  FLAGS,
  flag,
  header,
  inBody,
  inUrl,
  mimeType,
  part,
  plain,
  TRACE_HEADERS,
  text,
  whole,
} from './values.ts';
import { amounts, contains, is, sentence, shown, type Value, type Wording } from './describe.ts';

export interface FilterKey {
  readonly name: string;
  readonly matches: string;
  readonly example: string;
  /** The values that completion always offers, regardless of the capture. */
  readonly offers?: readonly string[];
  readonly says: Wording;
  readonly compile: (value: Value) => Condition;
}

type Meaning = Pick<FilterKey, 'offers' | 'says' | 'compile'>;

const key = (name: string, example: string, matches: string, meaning: Meaning): FilterKey => ({
  name,
  example,
  matches,
  ...meaning,
});

const allOfField = (field: TextField, subject: string): Meaning => ({
  says: is(subject),
  compile: (value) => text(field, whole(value)),
});

const saysAddress =
  (subject: string): Wording =>
  (value) =>
    (value.text.includes('*') ? is : contains)(subject)(value);

const bodyOf = (side: SideName): Meaning => ({
  says: contains(`the ${side} body`),
  compile: (value) => inBody(side, value),
});

const headerNamed = (side: SideName): Meaning => ({
  says: (value) => sentence(`the ${side}`, 'has', `header ${shown(value)}`),
  compile: (value) => ({ type: 'header', sides: [side], name: whole(value) }),
});

const status: Meaning = {
  offers: ['2xx', '3xx', '4xx', '5xx', '>=400'],
  says: amounts('the status'),
  compile: (value) => statusCondition(plain(value)),
};

function saysFlag(value: Value): Sentence {
  const name = value.text.toLowerCase();
  if (name === 'failed') return sentence('the request', 'failed');
  if (name === 'from-cache') return sentence('the response', 'came', 'from a cache');
  return name === 'websocket'
    ? sentence('the request', 'is', 'a WebSocket')
    : sentence('the host', 'is', 'a third party');
}

export const FILTER_KEYS: readonly FilterKey[] = [
  key('url', '/orders', 'Part of the URL, or with `*` all of it up to its query; the same as a bare word', {
    says: saysAddress('the URL'),
    compile: (value) => inUrl('url', value),
  }),
  key('domain', '*.shop.test', 'The host, without its port', { says: is('the host'), compile: domain }),
  key('path', '/orders/*/items', 'Part of the path, or with `*` all of it', {
    says: saysAddress('the path'),
    compile: (value) => inUrl('path', value),
  }),
  key(
    'endpoint',
    '"GET api.shop.test/orders/{id}"',
    'All of the name that `list_endpoints` gives, where the method and host are optional; `*` stands for anything',
    {
      says: is('the endpoint'),
      compile: endpoint,
    },
  ),
  key('scheme', 'https', 'The scheme', allOfField('scheme', 'the scheme')),
  key('method', 'POST', 'The method', allOfField('method', 'the method')),
  key('status', '5xx', 'A code, a class or a comparison; 0 is no response', status),
  key('status-code', '404', 'The same as `status`', status),
  key('mime-type', 'image', "The response's type, or either half of it", {
    says: is('the MIME type'),
    compile: mimeType,
  }),
  key(
    'resource-type',
    'xhr',
    "The browser's kind of resource, or else a guess from the MIME type",
    allOfField('resourceType', 'the type'),
  ),
  key('priority', 'high', "The browser's priority", allOfField('priority', 'the priority')),
  key('error', '*timeout*', "All of the transfer's error or the response's error message; `*` stands for anything", {
    says: is('the error'),
    compile: (value) => text('failure', value.isRegex ? part(value) : glob(value.text)),
  }),
  key('duration', '>1s', 'The total time, or `unknown`', {
    offers: ['>500ms', '>1s', '>5s', '<100ms', 'unknown'],
    says: amounts('the duration', 'ms'),
    compile: (value) => amountCondition('duration', plain(value), DURATION),
  }),
  key('size', '>=10KiB', 'The decoded response body, or `unknown`', {
    offers: ['>10KiB', '>100KiB', '>1MiB', '0', 'unknown'],
    says: amounts('the size', 'bytes'),
    compile: (value) => amountCondition('size', plain(value), SIZE),
  }),
  key('larger-than', '1M', 'At least this many bytes on the wire, or of `size` where that is unknown', {
    offers: ['10k', '100k', '1M'],
    says: (value) => amounts('the size on the wire', 'bytes')({ ...value, text: `>=${value.text}` }),
    compile: (value) => compare('wireSize', '>=', amountOf(plain(value), SIZE)),
  }),
  key('after', '2026-01-05T09:30Z', 'Started then or later; UTC unless a zone is given', {
    says: (value) => sentence('the request', 'started', `at or after ${value.text}`),
    compile: (value) => compare('startedAt', '>=', instantOf(plain(value))),
  }),
  key('before', '2026-01-06', 'Started earlier', {
    says: (value) => sentence('the request', 'started', `before ${value.text}`),
    compile: (value) => compare('startedAt', '<', instantOf(plain(value))),
  }),
  key(
    'header',
    'x-tenant=north',
    "A header on either side with that in its value; with no `=`, any header's name or value",
    {
      says: (value) => sentence('the request or its response', 'has', `header with ${shown(value)}`),
      compile: anyHeader,
    },
  ),
  key('has-request-header', 'authorization', 'A request header of that name', headerNamed('request')),
  key('has-response-header', 'retry-after', 'A response header of that name', headerNamed('response')),
  key('cookie-name', 'sid', 'A cookie of that name was sent', {
    says: (value) => sentence('the request', 'sends', `cookie ${shown(value)}`),
    compile: (value) => header('request', 'cookie', String.raw`(?:^|;)\s*${cookieWord(plain(value))}\s*=`),
  }),
  key('set-cookie-name', 'sid', 'A cookie of that name was set', {
    says: (value) => sentence('the response', 'sets', `cookie ${shown(value)}`),
    compile: (value) => header('response', 'set-cookie', String.raw`^\s*${cookieWord(plain(value))}\s*=`),
  }),
  key('set-cookie-domain', 'shop.test', 'A cookie was set with that Domain', {
    says: (value) => sentence('the response', 'sets', `cookies for ${shown(value)}`),
    compile: (value) =>
      header(
        'response',
        'set-cookie',
        String.raw`;\s*domain\s*=\s*\.?${cookieWord(plain(value).replace(/^\./, ''))}\s*(?:;|$)`,
      ),
  }),
  key('trace', '4bf92f35', 'Part of a trace, request or correlation id in a header', {
    says: contains('the trace or request id'),
    compile: (value) => ({ type: 'header', sides: SIDES, name: TRACE_HEADERS, value: part(value) }),
  }),
  key('body', '"card declined"', 'Text in either body, or in a socket or event message', {
    says: contains('the text of the bodies and messages'),
    compile: anyBody,
  }),
  key('request-body', 'blue-7', 'Text in the request body', bodyOf('request')),
  key('response-body', String.raw`/order \d+/`, 'Text in the response body', bodyOf('response')),
  key('index', '12,28', "A request's index: a list with commas, a comparison or a range", {
    says: (value) => amounts('the index')({ ...value, text: value.text.replaceAll(',', ' or ') }),
    compile: (value) =>
      anyOf(
        ...plain(value)
          .split(',')
          .map((item) => amountCondition('index', item, INDEX)),
      ),
  }),
  key('is', 'failed', '`failed` (4xx, 5xx or a failed transfer), `third-party`, `websocket` or `from-cache`', {
    offers: [...FLAGS.keys()],
    says: saysFlag,
    compile: flag,
  }),
];
