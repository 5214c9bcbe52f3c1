// Sorts requests into pages. A NetLog covers all tabs and names none, but each request names its top-level site.
import type { JsonObject } from '../../base/json.ts';
import { Recent } from './recent.ts';

const MAX_PAGES = 10_000;

export function isoTime(time: number): string | undefined {
  return Math.abs(time) < 1e15 ? new Date(time).toISOString() : undefined;
}

export class Pages {
  readonly list: JsonObject[] = [];
  readonly #bySite = new Recent<string, string>(MAX_PAGES);

  /** Begins a page, and returns its id. A page that redirects to another site gives its `id` to continue there. */
  begin(site: string, title: string, time: number, id?: string): string | undefined {
    if (id !== undefined) return this.#bySite.set(site, id);
    if (this.list.length >= MAX_PAGES) return undefined;
    const page = { id: `page_${this.list.length + 1}`, title, startedDateTime: isoTime(time), pageTimings: {} };
    this.list.push(page);
    return this.#bySite.set(site, page.id);
  }

  /** Returns the latest page of a site. If that was loaded before the log began, it is named after the site. */
  at(site: string, time: number): string | undefined {
    return this.#bySite.get(site) ?? (/^https?:/.test(site) ? this.begin(site, site, time) : undefined);
  }
}
