// Finds which of many known secrets occur in a capture, so that the capture's redactor has to learn only those.

import { randomBytes } from '#platform';
import { contentWithTexts } from '../http/binary/decode.ts';
import { type Entry, SIDES } from '../http/entry.ts';
import { decodedLayersOf } from './escapes.ts';
import { encodedIn, MAX_BASE64_DEPTH } from './find/in-base64.ts';
import { type LearnedSecret, Vault } from './vault.ts';

export class KnownValues {
  readonly #vault = new Vault(randomBytes(32), Number.POSITIVE_INFINITY);
  readonly #byNumber: LearnedSecret[] = [];

  add(value: LearnedSecret): void {
    this.#byNumber[this.#vault.learn(value)] ??= value;
  }

  inText(text: string, depth = 0): LearnedSecret[] {
    if (this.#vault.size === 0) return [];
    const found = new Set<LearnedSecret | undefined>();
    for (const layer of decodedLayersOf(text)) {
      this.#vault.sweep(layer, (_start, _end, secret) => found.add(this.#byNumber[secret]));
      for (const { decoded } of depth < MAX_BASE64_DEPTH ? encodedIn(layer.runs) : [])
        for (const value of this.inText(decoded, depth + 1)) found.add(value);
    }
    return [...found].filter((value) => value !== undefined);
  }

  inEntry(entry: Entry): LearnedSecret[] {
    if (this.#vault.size === 0) return [];
    const { url, method, statusText, error, pageRef, extras, messages } = entry;
    const labels = [
      [url, method, statusText, error, pageRef, JSON.stringify(extras)],
      SIDES.map((side) => [entry[side].mimeType, ...entry[side].headers.flatMap(({ name, value }) => [name, value])]),
      messages.flatMap(({ eventName, eventId }) => [eventName, eventId]),
    ];
    const bodies = [entry.request, entry.response, ...messages].map(contentWithTexts);
    return [labels.flat(2).join('\n'), ...bodies].flatMap((text) => this.inText(text));
  }
}
