// Redacts short secrets that a server echoes in a replayed response. Normal redaction does not look for copies of short
// or common values. But a replay sends real secrets, so a caller could read such a secret by sending it to an endpoint
// that echoes its input.
import { decodeBody, editTexts } from '../../http/binary/decode.ts';
import { contentOf, type Entry } from '../../http/entry.ts';
import { decodedLayersOf, unescapeFully } from '../../secrets/escapes.ts';
import { type Cut, splice } from '../../secrets/splice.ts';
import { UNGUESSABLE_LENGTH } from '../../secrets/values.ts';
import type { LearnedSecret } from '../../secrets/vault.ts';

/**
 * Shorter values are not redacted. They also occur in normal text, and a reader could guess the secret from the letters
 * that are missing there.
 */
const SHORTEST = 3;
/** A value shorter than this is redacted only where it is a whole word. */
const MIN_SUBSTRING_LENGTH = 6;

export class EchoRedactor {
  /** Maps each spelling of a secret to its handle. */
  readonly #handles = new Map<string, string>();

  expect({ value, kind }: LearnedSecret, handle: string): void {
    const plain = unescapeFully(value);
    const login = kind === 'basic' ? Buffer.from(plain, 'base64').toString() : '';
    // An API key is often sent as the user name, with an empty password.
    const password = login.replace(/^[^:]*:(?=.)|:$/s, '');
    for (const each of [plain, password].filter(({ length }) => length >= SHORTEST && length < UNGUESSABLE_LENGTH))
      for (const spelling of [each, each.replaceAll(' ', '+'), Buffer.from(each).toString('latin1')])
        this.#handles.set(spelling, handle);
  }

  /**
   * Redacts the response in place. The request is not changed, because a caller could otherwise send guesses and see
   * which ones are redacted.
   */
  redact(entry: Entry): void {
    if (this.#handles.size === 0) return;
    const { response } = entry;
    const decoded = decodeBody(response);
    const edited = decoded && editTexts(decoded, ({ text }) => this.#without(text));
    if (edited) response.body = decoded.stored.toBody(edited);
    const { body } = response;
    const content = contentOf(body);
    const text = this.#without(content);
    if (text !== content)
      response.body =
        body.state === 'text' ? { state: 'text', text } : { state: 'binary', bytes: Buffer.from(text, 'latin1') };
    response.headers = response.headers.map(({ name, value }) => ({ name, value: this.#without(value) }));
    entry.statusText = this.#without(entry.statusText);
    // The URL of a followed redirect was written by the server, so it is redacted too.
    if (entry.extras?._replayOf === undefined)
      entry.url = entry.url.replace(/(?<=^[^/]*\/\/[^/?#]*)[/?#].*/s, (rest) => this.#without(rest));
  }

  #without(text: string): string {
    const cuts: Cut[] = [];
    for (const layer of decodedLayersOf(text))
      for (const [value, handle] of this.#handles)
        for (let at = layer.text.indexOf(value); at >= 0; at = layer.text.indexOf(value, at + value.length)) {
          const end = at + value.length;
          if (
            value.length >= MIN_SUBSTRING_LENGTH ||
            !/[a-z\d]/i.test(layer.text.charAt(at - 1) + layer.text.charAt(end))
          )
            cuts.push({ start: layer.written(at), end: layer.written(end), handle, guessable: true });
        }
    return cuts.length === 0 ? text : splice(text, cuts).text;
  }
}
