// Restores the secrets in a redacted request, so that it can be sent.

import { decodeBody, editTexts } from '../../http/binary/decode.ts';
import { bodyText, type Entry, type Header, headerValue, type Side } from '../../http/entry.ts';
import { essenceOf } from '../../http/mime.ts';
import { encodeText, encodingOf } from '../../http/text-encoding.ts';
import type { Decision, Stage } from '../../import/recording/protocol.ts';
import { bodySyntax } from '../code/body.ts';
import { outgoingRequestOf } from '../code/outgoing-request.ts';
import { escapingRestorerOf } from '../code/spellings.ts';
import { type Encoding, guessSyntax, isPlaceholder, type Template, templateFrom } from '../code/template.ts';
import { type Edits, editRequest, editResponse } from './edits.ts';
import { mayRestore, type SecretScope, scopeOfRequest, scopeOfResponse } from './secret-scope.ts';

const ESCAPES: Record<Encoding, (value: string) => string> = {
  url: (value) => encodeURIComponent(value.toWellFormed()),
  bare: (value) => value.toWellFormed().replace(/[^+/=]+/g, encodeURIComponent),
  json: (value) => JSON.stringify(value).slice(1, -1),
  xml: (value) => value.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
  cookie: (value) => value.replaceAll(';', '%3B'),
};

/**
 * Returns the secret for a handle. `header` is the header's name if the handle is in one. If this returns undefined,
 * the handle itself is sent.
 */
export type ValueOf = (handle: string, header?: string) => string | undefined;

function fill(template: Template, valueOf: ValueOf, header?: string): string {
  return template
    .map((part) => {
      if (!isPlaceholder(part)) return part;
      const value = valueOf(part.handle, header);
      return value === undefined
        ? part.handle
        : part.encodings.reduce((text, encoding) => ESCAPES[encoding](text), value);
    })
    .join('');
}

/** Restores the secrets inside a binary body, and writes its lengths again. Returns undefined for any other body. */
function restoredBinary(request: Side, valueOf: ValueOf): Buffer | undefined {
  const decoded = decodeBody(request);
  const bytes =
    decoded &&
    editTexts(decoded, ({ text }) =>
      text.includes('REDACTED_') ? fill(templateFrom(text, guessSyntax(text)), valueOf) : text,
    );
  return bytes && decoded.format.isBase64 ? Buffer.from(bytes.toString('base64')) : bytes;
}

export interface SendableRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: [name: string, value: string][];
  readonly body?: Buffer;
  readonly notes: readonly string[];
}

/** Builds the request to send. Throws a `CodeError` if no HTTP client can send it. */
export function sendableOf(entry: Entry, valueOf: ValueOf): SendableRequest {
  const { method, scheme, host, url, hasUser, path, headers, body, notes } = outgoingRequestOf(entry);
  const pairs = headers.map(({ name, value }): [string, string] => [name, fill(value, valueOf, name)]);
  if (hasUser) {
    const { username, password } = new URL(fill(url, valueOf));
    pairs.push([
      'Authorization',
      `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64')}`,
    ]);
  }
  const encode = (text: string): Buffer =>
    body?.isBinary ? Buffer.from(text, 'latin1') : encodeText(text, encodingOf(entry, 'request'));
  return {
    method,
    url: `${scheme}://${host}${fill(path, valueOf)}`,
    headers: pairs,
    body: body && (restoredBinary(entry.request, valueOf) ?? encode(fill(body.content, valueOf))),
    notes: notes.map((note) => note.replace(/(t)he code/i, '$1he replay')),
  };
}

export type Resumption = Omit<Decision, 'id' | 'stage' | 'action'>;

/**
 * Returns the changes that a recorder must make to a paused request or response. The recorder still has the original,
 * so unedited parts that may keep their secrets are omitted. Returns undefined if the edit would send a body that
 * cannot be inspected to an unintended place.
 */
export function resumptionOf(
  entry: Entry,
  stage: Stage,
  edits: Edits,
  secretOf: ValueOf,
): { changes: Resumption; scope: SecretScope } | undefined {
  const edited = stage === 'request' ? editRequest(entry, edits) : editResponse(entry, edits);
  const scope = stage === 'request' ? scopeOfRequest(entry, edited) : scopeOfResponse(entry, edited);
  const valueOf: ValueOf = (handle, header) => (mayRestore(scope, header) ? secretOf(handle) : undefined);
  const mayStay = (text: string, header?: string): boolean => mayRestore(scope, header) || !text.includes('REDACTED_');
  const [before, after]: [Side, Side] = [entry[stage], edited[stage]];

  const spell = escapingRestorerOf(entry, stage);
  const headerOf = (header: Header): number | [string, string] => {
    const { name, value } = header;
    const template = spell(
      header,
      templateFrom(value, /^(?:set-)?cookie$/i.test(name) ? 'cookie' : guessSyntax(value)),
    );
    if (before.headers.includes(header) && mayStay(value, name)) return before.headers.indexOf(header);
    return [name, fill(template, valueOf, name)];
  };
  const { body } = after;
  const isUnreadable = body.state !== 'text' && body.state !== 'empty';
  if (isUnreadable && !mayRestore(scope)) return undefined;
  const text = bodyText(body);
  const syntax = bodySyntax(essenceOf(headerValue(after.headers, 'content-type') ?? null), text);
  const newText =
    edits.body === undefined && mayStay(text) ? undefined : fill(spell('body', templateFrom(text, syntax)), valueOf);
  const bytes = newText ? encodeText(newText, encodingOf(edited, stage)) : undefined;
  const changes = {
    method: edits.method,
    status: edits.status,
    url:
      stage === 'response' || (edited.url === entry.url && mayStay(entry.url))
        ? undefined
        : fill(spell('url', templateFrom(edited.url, 'url')), valueOf),
    headers: after.headers.map(headerOf),
    body: newText,
    bodyBase64: bytes?.equals(Buffer.from(newText ?? '')) ? undefined : bytes?.toString('base64'),
  };
  return { changes, scope };
}
