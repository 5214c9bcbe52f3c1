import { clip } from '../summary/clip.ts';
import { slugTemplater } from './slugs.ts';
import type { EndpointCall } from './table.ts';
import { templateOf } from './template.ts';

const MAX_ADDRESSES = 50_000;

/** Names single requests as `EndpointTable` names its rows. A slug is known by its neighbours, so it sees all first. */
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

  /** Its name, and then the one that it has in a list too narrow to show its slugs. */
  namesOf({ method, host, path, operation }: Pick<EndpointCall, 'method' | 'host' | 'path' | 'operation'>): string[] {
    return [this.pathOf(host, path), templateOf(path)].map((template) =>
      clip([method, host + template, operation].filter(Boolean).join(' '), 300),
    );
  }
}
