// Redacts what a page shows beside its traffic: logs, titles, elements and the results of scripts.
import { type JsonObject, storable } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { type Facts, handlesIn } from '../secrets/handles.ts';
import type { ProjectNames } from '../secrets/names.ts';
import { Redactor } from '../secrets/redactor.ts';
import { URL_TEXT } from '../secrets/settings.ts';
import type { Learned } from '../secrets/vault.ts';

type Pairs = readonly (readonly [name: string, value: string])[];

/** A bare token in a log has no name to be found by, so it is learned from the places where the page keeps it. */
export interface PageHints {
  readonly headers: Pairs;
  readonly storage: Pairs;
  readonly recorded: readonly Learned[];
}

export class PageRedactor {
  /** The handles of the values that the hints showed. */
  readonly hinted: readonly string[];
  readonly #redactor: Redactor;
  readonly #learned = new Map<string, Learned>();
  readonly #facts = new Map<string, Facts>();

  constructor(
    options: ProjectNames & { readonly key: Buffer; readonly passingKey: Buffer },
    { headers, storage, recorded }: PageHints,
  ) {
    this.#redactor = new Redactor({
      ...options,
      maxSecrets: LIMITS.secrets,
      onSecret: ({ handle, facts }) => void this.#facts.set(handle, facts),
      onLearn: (secret, handle) => void this.#learned.set(handle, secret),
    });
    for (const secret of recorded) this.#redactor.remember(secret);
    for (const [name, value] of headers) this.#redactor.learnHeader(name, value);
    for (const [name, value] of storage) this.#redactor.learnFields({ [name]: value });
    this.hinted = [...this.#learned.keys()];
  }

  /** Call it for all texts before redacting any. */
  learn(text: string): void {
    this.#redactor.learnText(text);
  }

  learnFields(fields: JsonObject): void {
    this.#redactor.learnFields(fields);
  }

  text(text: string): string {
    return storable(this.#redactor.redactText(text));
  }

  url(url: string): string {
    this.#redactor.learnText(url, URL_TEXT);
    return storable(this.#redactor.redactText(url, URL_TEXT));
  }

  fields(fields: JsonObject): JsonObject {
    return this.#redactor.redactFields(fields);
  }

  /** For a text that was redacted before these hints came. */
  sweep(text: string): string {
    return this.#redactor.sweepText(text);
  }

  /** Of the handles that this redactor has put into the text. */
  factsIn(text: string): Record<string, Facts> {
    return Object.fromEntries(
      handlesIn(text).flatMap((handle) => {
        const secret = this.#learned.get(handle);
        if (secret) this.#redactor.describe(secret);
        const facts = this.#facts.get(handle);
        return facts ? [[handle, facts]] : [];
      }),
    );
  }
}
