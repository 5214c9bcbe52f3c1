// Builds the filter that lists all calls on one line of a bill, however many there are.

import { templateOf } from '../../endpoints/template.ts';
import { allFilters, filterValue } from '../../filter/term.ts';
import { addressOf } from '../../http/address.ts';
import { type Entry, SIDES } from '../../http/entry.ts';

/** A line with more endpoints than this gets no filter, because a filter has a limited number of terms. */
const MAX_ENDPOINTS = 20;

export class LineFilter {
  readonly #endpoints = new Set<string>();
  readonly #modelTerms = new Set<string>();
  readonly #statusTerms = new Set<string>();

  add(entry: Entry, model: string): void {
    const { host, path } = addressOf(entry.url);
    if (this.#endpoints.size <= MAX_ENDPOINTS) this.#endpoints.add(`${entry.method} ${host}${templateOf(path)}`);
    // Prefer the response body. A request often names an alias, while the response names the exact model that appears
    // on the bill.
    const quotedModel = `"${model}"`;
    const side = SIDES.findLast((each) => {
      const { body } = entry[each];
      return body.state === 'text' && body.text.includes(quotedModel);
    });
    this.#modelTerms.add(side ? `${side}-body:${filterValue(quotedModel)}` : '');
    this.#statusTerms.add(entry.status >= 400 || entry.status === 0 ? '-status:1..399' : 'status:1..399');
  }

  /**
   * Returns the filter. It includes the model and the status only if another line of the bill shares one of its
   * endpoints.
   */
  text(others: readonly LineFilter[]): string | undefined {
    if (this.#endpoints.size > MAX_ENDPOINTS) return undefined;
    const endpoints = [...this.#endpoints];
    const isShared = others.some((other) => other !== this && endpoints.some((name) => other.#endpoints.has(name)));
    return allFilters(
      endpoints.map((name) => `endpoint:${filterValue(name)}`).join(' OR '),
      isShared && !this.#modelTerms.has('') && [...this.#modelTerms].join(' OR '),
      isShared && this.#statusTerms.size === 1 && [...this.#statusTerms].join(''),
    );
  }
}
