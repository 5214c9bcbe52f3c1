import { clip } from '../base/clip.ts';
import { slugTemplater } from './slugs.ts';
import type { EndpointEntry } from './table.ts';
import { templateOf } from './template.ts';

const MAX_ADDRESSES = 50_000;

/**
 * Gives single entries the same endpoint names as `EndpointTable` does. A slug is recognised by comparing paths, so
 * pass all paths to `see` first.
 */
export class EndpointNames {
  readonly #addresses = new Set<string>();
  #withSlugs: ((address: string) => string) | undefined;

  see(host: string, path: string): void {
    if (this.#addresses.size < MAX_ADDRESSES) this.#addresses.add(host + templateOf(path));
  }

  pathOf(host: string, path: string): string {
    this.#withSlugs ??= slugTemplater(this.#addresses);
    return this.#withSlugs(host + templateOf(path)).slice(host.length);
  }

  /**
   * Returns an entry's endpoint name twice: with slugs replaced, and without. A list with few entries shows the second
   * form.
   */
  namesOf({ method, host, path, operation }: Pick<EndpointEntry, 'method' | 'host' | 'path' | 'operation'>): string[] {
    return [this.pathOf(host, path), templateOf(path)].map((template) =>
      clip([method, host + template, operation].filter(Boolean).join(' '), 300),
    );
  }
}
