// A secret that is too short or too plain for the sweep would be readable in a reply that repeats it. That is borne in
// a capture, but a replay would let its caller go looking for such a reply.
import type { Entry } from '../entry.ts';
import { layersOf, unescapeFully } from '../secrets/escapes.ts';
import { type Cut, splice } from '../secrets/splice.ts';
import { LONG } from '../secrets/values.ts';
import type { Learned } from '../secrets/vault.ts';

/** Anything shorter occurs by chance, and the places where it went missing would spell it. */
const SHORTEST = 3;
/** A value under this length counts only as a whole word. */
const UNMISTAKABLE = 6;

export class Echoes {
  /** By each spelling of a value. */
  readonly #handles = new Map<string, string>();

  expect({ value, kind }: Learned, handle: string): void {
    const plain = unescapeFully(value);
    const login = kind === 'basic' ? Buffer.from(plain, 'base64').toString() : '';
    // An API key is often sent as the user's name, with no password.
    const password = login.replace(/^[^:]*:(?=.)|:$/s, '');
    for (const each of [plain, password].filter(({ length }) => length >= SHORTEST && length < LONG))
      for (const spelling of [each, each.replaceAll(' ', '+'), Buffer.from(each).toString('latin1')])
        this.#handles.set(spelling, handle);
  }

  /** Changes the entry in place. What the caller wrote is left alone, or it would be a list of guesses. */
  redact(entry: Entry): void {
    if (this.#handles.size === 0) return;
    const { response } = entry;
    const { body } = response;
    const content = body.state === 'text' ? body.text : body.state === 'binary' ? body.bytes.toString('latin1') : '';
    const text = this.#without(content);
    if (text !== content)
      response.body =
        body.state === 'text' ? { state: 'text', text } : { state: 'binary', bytes: Buffer.from(text, 'latin1') };
    response.headers = response.headers.map(({ name, value }) => ({ name, value: this.#without(value) }));
    entry.statusText = this.#without(entry.statusText);
    // The URL of a followed redirect is the server's writing too.
    if (entry.extras?._replayOf === undefined)
      entry.url = entry.url.replace(/(?<=^[^/]*\/\/[^/?#]*)[/?#].*/s, (rest) => this.#without(rest));
  }

  #without(text: string): string {
    const cuts: Cut[] = [];
    for (const layer of layersOf(text))
      for (const [value, handle] of this.#handles)
        for (let at = layer.text.indexOf(value); at >= 0; at = layer.text.indexOf(value, at + value.length)) {
          const end = at + value.length;
          if (value.length >= UNMISTAKABLE || !/[a-z\d]/i.test(layer.text.charAt(at - 1) + layer.text.charAt(end)))
            cuts.push({ start: layer.written(at), end: layer.written(end), handle, guessable: true });
        }
    return cuts.length === 0 ? text : splice(text, cuts).text;
  }
}
