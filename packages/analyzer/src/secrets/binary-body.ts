// Finds and replaces the secrets in a decoded binary body. The body is written as JSON, so that all the rules for JSON
// apply. Redaction keeps the strings and numbers of JSON in order, so each can be matched with its leaf afterwards.
import { matchAt, stringEnd } from '../base/scan.ts';
import type { DecodedBody } from '../http/binary/decode.ts';
import { type Leaf, leavesOf, type Member, type Value } from '../http/binary/tree.ts';
import type { Body } from '../http/entry.ts';
import type { Names } from './names.ts';
import type { TextContext } from './search.ts';
import type { TextRedactor } from './text-redactor.ts';

const TOKEN = /"|-?\d+/g;
/** Bytes up to this length may be a key, so their name is judged too. */
const LONGEST_KEY = 256;
const MAP_KEY = /^[A-Za-z][\w.-]{1,60}$/;

function tokensOf(json: string): string[] {
  const tokens: string[] = [];
  for (let token = matchAt(TOKEN, json, 0); token; ) {
    const end = token[0] === '"' ? stringEnd(json, token.index) + 1 : token.index + token[0].length;
    tokens.push(json.slice(token.index, end));
    token = matchAt(TOKEN, json, end);
  }
  return tokens;
}

export class BinaryBody {
  readonly #decoded: DecodedBody;
  readonly #names: Names;
  readonly #json: string;
  /** The leaf of each string and number in the JSON. It is undefined for one that cannot be replaced. */
  readonly #leaves: (Leaf | undefined)[] = [];
  /** The JSON documents and the bytes, which are each searched on their own. */
  readonly #apart: Leaf[];

  constructor(decoded: DecodedBody, names: Names) {
    this.#decoded = decoded;
    this.#names = names;
    this.#apart = leavesOf(decoded.value).filter(({ kind }) => kind === 'json' || kind === 'bytes');
    this.#leaves.push(undefined);
    this.#json = `{"":${this.#write(decoded.value, 0)}}`;
  }

  get hasNames(): boolean {
    return this.#decoded.format.hasNames;
  }

  /** The body as one JSON text, for the rules that read its context. */
  get asText(): Body {
    const documents = this.#apart.filter(({ kind }) => kind === 'json').map(({ text }) => text);
    return { state: 'text', text: documents.length > 0 ? `[${[...documents, this.#json].join(',')}]` : this.#json };
  }

  learn(texts: TextRedactor, context: TextContext): boolean {
    return this.#parts(context).reduce((shows, part) => texts.learn(part.text, part.context) || shows, false);
  }

  holdsKnown(texts: TextRedactor): boolean {
    return texts.holdsKnown(this.#json) || this.#apart.some(({ text }) => texts.holdsKnown(text));
  }

  /** Returns undefined if nothing changes. `guessableGrowth` is as in `Spliced`. */
  redact(
    texts: TextRedactor,
    context: TextContext,
    sweepOnly: boolean,
  ): { body: Body; guessableGrowth: number } | undefined {
    const edits = new Map<Leaf, string>();
    let hasGuessable = false;
    for (const part of this.#parts(context)) {
      const { text, guessableGrowth } = texts.redact(part.text, part.context, undefined, sweepOnly);
      if (text === part.text) continue;
      hasGuessable ||= guessableGrowth !== 0;
      if (part.leaf) edits.set(part.leaf, text);
      else this.#collectEdits(text, edits);
    }
    const { stored, write } = this.#decoded;
    // A wrong guess about the structure can split a secret over several fields, so the bytes are swept as a whole too.
    const written = ((edits.size > 0 && write(edits)) || stored.bytes).toString('latin1');
    const swept = texts.redact(written, { format: 'binary', received: context.received }, undefined, true);
    if (edits.size === 0 && swept.text === written) return undefined;
    const bytes = Buffer.from(swept.text, 'latin1');
    const body = stored.toBody(bytes);
    const sizeOf = ({ length }: Buffer): number => (this.#decoded.format.isBase64 ? 4 * Math.ceil(length / 3) : length);
    const hidesLength = hasGuessable || swept.guessableGrowth !== 0;
    return { body, guessableGrowth: hidesLength ? sizeOf(bytes) - sizeOf(stored.bytes) : 0 };
  }

  #parts(context: TextContext): { text: string; context: TextContext; leaf?: Leaf }[] {
    const [asText, asBytes] = [{ ...context, format: 'text' } as const, { ...context, format: 'binary' } as const];
    const apart = this.#apart.filter(({ text }) => text.length > 2);
    return [
      { text: this.#json, context: asText },
      ...apart.map((leaf) => ({ text: leaf.text, context: leaf.kind === 'json' ? asText : asBytes, leaf })),
    ];
  }

  #collectEdits(redacted: string, edits: Map<Leaf, string>): void {
    const [before, after] = [tokensOf(this.#json), tokensOf(redacted)];
    for (const [at, token] of after.entries()) {
      const leaf = this.#leaves[at];
      if (leaf && token !== before[at]) edits.set(leaf, String(JSON.parse(token)));
    }
  }

  #token(json: string, leaf?: Leaf): string {
    this.#leaves.push(leaf);
    return json;
  }

  /** Protobuf writes an entry of a map as a message with the key in field 1 and the value in field 2. */
  #asMapEntry(members: readonly Member[]): Member[] | undefined {
    if (members.length !== 2) return undefined;
    const [[first, key] = [], [second, value] = []] = members;
    const isNumber = (name: Value | undefined, number: number): boolean =>
      name?.kind === 'fixed' && name.json === `"${number}"`;
    if (!isNumber(first, 1) || !isNumber(second, 2) || key?.kind !== 'text' || !value) return undefined;
    // A google.protobuf.Struct wraps a string in field 3 of another message.
    const [name, wrapped] = (value.kind === 'message' && value.members.length === 1 && value.members[0]) || [];
    const text = isNumber(name, 3) ? wrapped : value;
    return text?.kind === 'text' && MAP_KEY.test(key.text) && this.#names.ruleFor(key.text) ? [[key, text]] : undefined;
  }

  #member([name, value]: Member, position: number, depth: number): string {
    if (name.kind === 'text' || name.kind === 'number')
      return `${this.#token(JSON.stringify(name.text), name)}:${this.#write(value, depth)}`;
    // A field number says nothing about a value. The position is used instead, so that a JSON parser keeps the order.
    const key = this.#token(`"${position}"`);
    if (name.kind === 'fixed') return `${key}:${this.#write(value, depth)}`;
    return `${key}:[${this.#write(name, depth)},${this.#write(value, depth)}]`;
  }

  /** `depth` is the number of protobuf messages around the value. */
  #write(value: Value, depth: number): string {
    if (value.kind === 'text') return this.#token(JSON.stringify(value.text), value);
    if (value.kind === 'number') return this.#token(value.text, value);
    if (value.kind === 'list' && value.pairs)
      return `{${value.pairs.map((pair, at) => this.#member(pair, at, depth)).join(',')}}`;
    if (value.kind === 'list') return `[${value.items.map((item) => this.#write(item, depth)).join(',')}]`;
    if (value.kind === 'bytes' && this.hasNames && value.text.length <= LONGEST_KEY)
      return this.#token(`"${Buffer.from(value.text, 'latin1').toString('base64')}"`, value);
    if (!('members' in value)) return 'null';
    const isMessage = value.kind === 'message';
    const entry = isMessage && depth > 0 ? this.#asMapEntry(value.members) : undefined;
    const inner = isMessage ? depth + 1 : depth;
    // Protobuf's numbers and bytes would only be null here, so they are left out.
    const hasText = (member: Member): boolean => member[1].kind !== 'fixed' && member[1].kind !== 'bytes';
    const members = entry ?? (isMessage ? value.members.filter(hasText) : value.members);
    return `{${members.map((member, at) => this.#member(member, at, inner)).join(',')}}`;
  }
}
