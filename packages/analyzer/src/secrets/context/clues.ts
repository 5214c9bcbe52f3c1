// Finds secrets by their context. A clue is something in one entry, such as a password input, that reveals a secret in
// another entry. An entry as a whole, such as a sign-in, can also reveal secrets in its own parts.

import { bodyText, type Entry, headerValue, type Message } from '../../http/entry.ts';
import { isMessageStream } from '../../http/streams.ts';
import { unescapeFully } from '../escapes.ts';
import type { Names } from '../names.ts';
import type { LearnedSecret } from '../vault.ts';
import { presentedValues } from './connections.ts';
import { bodyFields, type Field, LONGEST_READ, queryFields } from './fields.ts';
import { type PasswordField, passwordFieldsOf, pathOf, typedPasswords } from './password-fields.ts';
import { secretsInProtobufCall } from './protobuf-call.ts';
import {
  behavesAsSignIn,
  callsSignIn,
  hasSignInPath,
  passwordBesideUser,
  passwordsInSetup,
  unnamedCredentials,
  unnamedSecrets,
} from './sign-in.ts';

/** The values in each part of an entry that their context shows to be secrets. */
export interface ContextSecrets {
  readonly url: readonly LearnedSecret[];
  readonly request: readonly LearnedSecret[];
  readonly response: readonly LearnedSecret[];
  readonly signsIn: boolean;
}

export const NO_CONTEXT_SECRETS: ContextSecrets = { url: [], request: [], response: [], signsIn: false };
/** The limit for each kind of clue. It bounds the work that a crafted file can cause. */
const MAX_CLUES = 1000;
const HAS_P = /(?:^|[?&])p=|"p"\s*:/;
const WORD = /[\w+=.~:|-]{16,}/g;

function lazily(read: () => Field[]): () => Field[] {
  let fields: Field[] | undefined;
  return () => (fields ??= read());
}

export class Clues {
  readonly #names: Names;
  readonly #onClue: (clue: LearnedSecret) => void;
  /** The known password fields, keyed by their JSON. */
  readonly #passwordFields = new Map<string, PasswordField>();
  readonly #presented = new Set<string>();
  readonly #typed = new Set<string>();

  constructor(names: Names, onClue: (clue: LearnedSecret) => void) {
    this.#names = names;
    this.#onClue = onClue;
  }

  /** Typed passwords are not counted, because they are known before the first entry is read. */
  get size(): number {
    return this.#passwordFields.size + this.#presented.size;
  }

  remember(learned: LearnedSecret): void {
    const { clue, value } = learned;
    const known =
      clue === 'password field' ? this.#passwordFields : clue === 'typed password' ? this.#typed : this.#presented;
    if (known.has(value) || known.size >= MAX_CLUES) return;
    if (known instanceof Map) known.set(value, JSON.parse(value) as PasswordField);
    else known.add(value);
    this.#onClue(learned);
  }

  collect(entry: Entry): void {
    const { mimeType, body } = entry.response;
    if (body.state === 'text' && mimeType?.includes('html'))
      for (const field of passwordFieldsOf(body.text, entry.url, this.#names))
        this.remember({ clue: 'password field', kind: 'password', value: JSON.stringify(field) });
    if (isMessageStream(entry))
      for (const value of presentedValues(entry, this.#names))
        this.remember({ clue: 'presented by a connection', kind: 'token', value });
  }

  /** Returns the tickets that this entry's response issued, which are values that a socket or stream also presented. */
  #ticketsIssuedBy(entry: Entry): LearnedSecret[] {
    const reply = bodyText(entry.response.body);
    if (this.#presented.size === 0 || reply.length > LONGEST_READ || isMessageStream(entry)) return [];
    if (/script|css/i.test(entry.response.mimeType ?? '')) return [];
    const plain = unescapeFully(reply);
    const words = [
      ...bodyFields(reply).map(({ value }) => value),
      ...(plain.replace(/\w+=(?=\w)/g, ' ').match(WORD) ?? []),
    ];
    const asked = unescapeFully(entry.url + bodyText(entry.request.body));
    return [...new Set(words)]
      .filter((value) => this.#presented.has(value) && !asked.includes(value))
      .map((value) => ({ value, kind: 'token' }));
  }

  secretsIn(entry: Entry): ContextSecrets {
    const names = this.#names;
    const body = bodyText(entry.request.body);
    const response = this.#ticketsIssuedBy(entry);
    if (body === '' && !entry.url.includes('?'))
      return response.length > 0 ? { ...NO_CONTEXT_SECRETS, response } : NO_CONTEXT_SECRETS;
    const fields = lazily(() => bodyFields(body));
    const query = lazily(() => queryFields(/\?([^#]*)/.exec(entry.url)?.[1] ?? ''));
    const hasPath = hasSignInPath(entry.url);
    const signsIn = body !== '' && (hasPath || callsSignIn(body, fields));
    const url = hasPath && body === '' ? unnamedSecrets(query(), 'likely', names) : [];
    const request =
      signsIn || (body !== '' && behavesAsSignIn(entry, body, names))
        ? unnamedSecrets(fields(), signsIn ? 'certain' : 'likely', names)
        : passwordsInSetup(body, fields, names);
    if (HAS_P.test(entry.url)) url.push(...passwordBesideUser(query(), names));
    if (body.length <= LONGEST_READ && HAS_P.test(body)) request.push(...passwordBesideUser(fields(), names));
    if (this.#passwordFields.size > 0) {
      const known = [...this.#passwordFields.values()];
      const [to, from] = [pathOf(entry.url), pathOf(headerValue(entry.request.headers, 'referer') ?? '')];
      url.push(...typedPasswords(known, query(), { to }));
      request.push(...typedPasswords(known, fields(), { to, from }));
    }
    if (this.#typed.size > 0) {
      const typedIn = (all: Field[]): LearnedSecret[] =>
        all.filter(({ value }) => this.#typed.has(value)).map(({ value }) => ({ value, kind: 'password' }));
      url.push(...typedIn(query()));
      request.push(...typedIn(fields()));
    }
    const reply = bodyText(entry.response.body);
    const isIssued = signsIn && entry.status === 200 && !/^\s*<(?!\?xml|methodResponse|[\w-]+:Envelope)/i.test(reply);
    if (isIssued) response.push(...unnamedCredentials(bodyFields(reply), names));
    return { url, request, response, signsIn };
  }

  /** Works like `secretsIn`, for an entry whose protobuf bodies were written as JSON. */
  secretsInProtobuf(entry: Entry, sendsProtobuf: boolean): ContextSecrets {
    const { request, response } = secretsInProtobufCall(entry, this.#names);
    const sent = this.#typed.size > 0 ? bodyFields(bodyText(entry.request.body)) : [];
    for (const { value } of sent) if (this.#typed.has(value)) request.push({ value, kind: 'password' });
    // The URL is judged like any other, and so is a request that is not protobuf, such as a form.
    const usual = this.secretsIn(
      sendsProtobuf ? { ...entry, request: { ...entry.request, body: { state: 'text', text: '{}' } } } : entry,
    );
    return {
      url: usual.url,
      request: [...request, ...usual.request],
      response: [...response, ...this.#ticketsIssuedBy(entry)],
      signsIn: false,
    };
  }

  secretsInMessage({ direction, body }: Message): LearnedSecret[] {
    const text = bodyText(body);
    // In SignalR's MessagePack, a call's number comes before the name of its method.
    const fields = lazily(() => bodyFields(text).filter(({ value }, at) => at > 0 || !/^\d{1,9}$/.test(value)));
    if (direction !== 'send') return [];
    return callsSignIn(text, fields)
      ? unnamedSecrets(fields(), 'certain', this.#names)
      : passwordsInSetup(text, fields, this.#names);
  }
}
