import { addressOf, siteOf } from './address.ts';
import type { Entry } from './entry.ts';

const MAX_PAGES = 100_000;

interface Rank {
  readonly isDocument: boolean;
  readonly startedAt: number;
  readonly index: number;
}

type Candidates = Map<string | null, Rank & { readonly site: string }>;

/**
 * Decides which entries go to third parties. A page's own site is the site of its first HTML document, or of its first
 * request if it has no document.
 */
export class FirstParties {
  /** The best candidate so far for each page. The key null holds the best one for the whole capture. */
  readonly candidates: Candidates = new Map();

  see(entry: Entry): void {
    const rank = {
      isDocument: entry.status === 200 && /html/i.test(entry.response.mimeType ?? ''),
      startedAt: entry.startedAt ?? Number.POSITIVE_INFINITY,
      index: entry.index,
    };
    for (const page of entry.pageRef === null ? [null] : [null, entry.pageRef]) {
      const host = this.#isBetter(page, rank) ? addressOf(entry.url).host : '';
      if (host !== '') this.candidates.set(page, { ...rank, site: siteOf(host) });
    }
  }

  /** Merges the candidates that another thread found. */
  merge(candidates: Candidates): void {
    for (const [page, candidate] of candidates)
      if (this.#isBetter(page, candidate)) this.candidates.set(page, candidate);
  }

  isThirdParty(entry: Entry): boolean {
    const { host } = addressOf(entry.url);
    const own = (this.candidates.get(entry.pageRef) ?? this.candidates.get(null))?.site;
    return host !== '' && own !== undefined && !`.${host}`.endsWith(`.${own}`);
  }

  #isBetter(page: string | null, { isDocument, startedAt, index }: Rank): boolean {
    const best = this.candidates.get(page);
    if (!best) return this.candidates.size < MAX_PAGES;
    if (isDocument !== best.isDocument) return isDocument;
    return startedAt === best.startedAt ? index < best.index : startedAt < best.startedAt;
  }
}
