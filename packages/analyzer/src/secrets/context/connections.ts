// Finds the tickets that authenticate WebSockets and event streams. These often cannot send a credential header, so the
// server issues a ticket, which is sent in the URL or first message under any name. A value counts as a ticket if a
// response issued it and the connection has no other credential.
import { requestCookies } from '../../http/cookies.ts';
import type { Entry } from '../../http/entry.ts';
import { unescapeFully } from '../escapes.ts';
import { looksGenerated } from '../generated.ts';
import type { Names } from '../names.ts';
import { UNGUESSABLE_LENGTH } from '../values.ts';
import { bodyFields, type Field, queryFields } from './fields.ts';

const ANALYTICS_COOKIE = /^_(?:ga|gid|gat|gcl|fbp|hj|pk_|clck|clsk|uet)|^(?:ajs|mp|amp|ph)_/i;

function sendsCredential({ request: { headers } }: Entry, names: Names): boolean {
  return (
    headers.some(({ name }) => !/^cookie$/i.test(name) && names.ruleFor(name)) ||
    requestCookies(headers).some(
      ({ name, value }) => value.length >= UNGUESSABLE_LENGTH && !ANALYTICS_COOKIE.test(name),
    )
  );
}

/** Returns the generated values that a connection sends, if it has no other credential. */
export function presentedValues(entry: Entry, names: Names): string[] {
  if (sendsCredential(entry, names) || !URL.canParse(entry.url)) return [];
  const { pathname, search } = new URL(entry.url);
  const first = entry.messages.find(({ direction }) => direction === 'send')?.body;
  const inUrl: Field[] = [
    ...pathname.split('/').map((segment) => ({ name: '', value: unescapeFully(segment) })),
    ...queryFields(search),
  ];
  const candidatesOf = (fields: Field[]): Field[] =>
    fields.filter(
      ({ name, value }) => value.length >= UNGUESSABLE_LENGTH && looksGenerated(value) && !names.isExempt(name),
    );
  const inMessage = first?.state === 'text' ? bodyFields(first.text) : [];
  const isNamed = ({ name, value }: Field): boolean =>
    value.length >= UNGUESSABLE_LENGTH && (names.ruleFor(name) !== undefined || value.includes('REDACTED_'));
  if ([...inUrl, ...inMessage].some(isNamed)) return [];
  // In a message, a value named as an id or a channel is what the client subscribes to, and not a ticket.
  const unlabelled = inMessage.filter(({ name }) => !/id$|channel|topic|room/i.test(name));
  return candidatesOf([...inUrl, ...unlabelled]).map(({ value }) => value);
}
