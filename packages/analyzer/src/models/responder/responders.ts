// Works out who answered a request: the application, or something between it and the page.
import { inlineCode } from '../../base/format.ts';
import { sharedCacheHit } from '../../http/shared-cache.ts';
import type { Sample } from '../contrast/sample.ts';
import { type DiagnosisEntry, memoizeForEntry } from '../diagnosis-entry.ts';
import { isApiCall, isCached, isPageLoad } from '../entry-kinds.ts';
import { meaningOf } from '../message/meaning.ts';
import { blockPageKind } from './block-pages.ts';
import type { Product, Role, Setting } from './product.ts';
import { PRODUCTS } from './registry.ts';

/** Any server sends these headers, so they say nothing about who answered. */
const COMMON_HEADER =
  /^(?:date|server|via|age|connection|keep-alive|content-(?:type|length|encoding)|transfer-encoding|vary|alt-svc|strict-transport-security|accept-ranges|etag|last-modified|location|cache-control|x-content-type-options|cf-.*|x-varnish|x-cache.*|:.*)$/;
const STATUS_PHRASE =
  /^(?:error |http )*(?:\d{3}\W*)?(?:(?:bad (?:gateway|request)|gateway time-?out|service (?:temporarily )?unavailable|(?:page |file )?not found|forbidden|unauthorized|(?:method )?not allowed|(?:request[ -])?(?:entity|payload|content|uri|header fields) too (?:large|long)|too many requests|request time-?out)\W*(?:\d{3}\W*)?)*$/i;
const GATEWAY_STATUSES = new Set([413, 414, 431, 494, 502, 504]);
const MAX_COMPARED = 40;

export interface Responder {
  readonly role: Role | 'service worker' | 'browser' | 'unknown';
  readonly product?: Product;
  /** The responder's name in a sentence, such as "nginx" or "a proxy". */
  readonly name: string;
  /** The evidence. It completes a sentence that begins "Answered by nginx:". */
  readonly because: string;
}

const headerLines = memoizeForEntry(({ source }) =>
  source.response.headers.map(({ name, value }) => `${name}: ${value.slice(0, 200)}`).join('\n'),
);

/** Returns the product that wrote a response itself. A firewall comes first, because it may use its host's template. */
export const authorOf: (entry: DiagnosisEntry) => Product | undefined = memoizeForEntry((entry) => {
  const { page, body, status } = entry;
  // A successful page that merely mentions a product was not written by it.
  const isBrief = status >= 400 ? !entry.mimeType.endsWith('json') : page?.isShort;
  const texts = isBrief ? [body.slice(0, 2000).trim(), page?.text ?? ''] : [];
  const authors = PRODUCTS.filter(
    (product) => product.ownHeader?.test(headerLines(entry)) || texts.some((text) => product.page?.test(text)),
  );
  return authors.find(({ role }) => role === 'firewall') ?? authors[0];
});

/** Returns whether a response says no more than its status does. */
function isBare({ body, page, message, mimeType }: DiagnosisEntry): boolean {
  if (mimeType.includes('json') && body !== '') return false;
  return page ? STATUS_PHRASE.test(page.text) : STATUS_PHRASE.test(message ?? '');
}

/** Returns whether a responder stands between the client and the application. */
export function isInFront({ role }: Responder): boolean {
  return (
    role === 'proxy' || role === 'web server' || role === 'cache' || role === 'firewall' || role === 'company proxy'
  );
}

export class Responders {
  readonly #stacks = new Map<string, readonly Product[]>();
  readonly #usualHeaders = new Map<string, readonly string[]>();

  constructor(private readonly sample: Sample) {}

  /** Says who answered. Call it after the last entry, because it compares the response with the origin's others. */
  of(entry: DiagnosisEntry): Responder {
    if (entry.isFromServiceWorker)
      return { role: 'service worker', name: 'a service worker', because: 'the browser says so' };
    if (entry.status === 0) return { role: 'browser', name: 'the browser', because: 'no response arrived' };
    if (isCached(entry)) return { role: 'browser', name: "the browser's cache", because: 'nothing was transferred' };
    const product = authorOf(entry);
    if (product) return { role: product.role, product, name: product.name, because: 'this is its own error page' };
    const blocker = blockPageKind(entry);
    if (blocker) return { role: blocker, name: `a ${blocker}`, because: 'this is a block page' };
    const hit = sharedCacheHit(entry.received);
    if (hit) return { ...this.#inFront(entry, 'cache'), role: 'cache', because: `it has ${inlineCode(hit.header)}` };

    const usual = this.#usualHeadersAt(entry.origin);
    const kept = usual.filter((name) => entry.received.has(name));
    const listed = (names: readonly string[]): string => inlineCode(names.slice(0, 3).join(', '));
    const application = { role: 'application', name: 'the application' } as const;
    // A gateway's error page may have the site's own design, but it lacks the headers of the application.
    const isStyled =
      entry.status >= 502 &&
      entry.status <= 504 &&
      entry.page !== undefined &&
      (entry.status !== 503 || kept.length < usual.length / 2) &&
      meaningOf(entry.page.errorText) !== 'dependency';
    if (entry.status < 400 || !(isBare(entry) || isStyled))
      return { ...application, because: 'the body is no stock error page' };
    if (kept.length > usual.length / 2 && entry.status !== 502 && entry.status !== 504)
      return { ...application, because: `it has the application's usual ${listed(kept)}` };
    if (usual.length > kept.length)
      return {
        ...this.#inFront(entry, 'proxy'),
        because: `the response lacks the application's usual ${listed(usual.filter((name) => !kept.includes(name)))}`,
      };
    // An application also sends a bare 503, so that status counts only if a proxy is known to be there.
    return GATEWAY_STATUSES.has(entry.status) ||
      (entry.status === 503 && (entry.body !== '' || this.hasProxy(entry.origin)))
      ? { ...this.#inFront(entry, 'proxy'), because: `a bare ${entry.status} usually comes from one` }
      : { role: 'unknown', name: 'the server', because: 'the response has no mark of who wrote it' };
  }

  /** Returns the products that an origin's responses show. */
  stackAt(origin: string): readonly Product[] {
    let stack = this.#stacks.get(origin);
    if (!stack) {
      const all = this.sample.at(origin);
      const telling = all.filter((entry) => isPageLoad(entry) || isApiCall(entry) || entry.status >= 400);
      const entries = [...telling.slice(0, MAX_COMPARED), ...telling.slice(-MAX_COMPARED), ...all.slice(0, 3)];
      const shows = (product: Product, entry: DiagnosisEntry): boolean | undefined =>
        product.header?.test(headerLines(entry)) ||
        product.content?.test(`${entry.traits.path} <title>${entry.page?.title}</title>`) ||
        (entry.status >= 400 && authorOf(entry) === product);
      stack = PRODUCTS.filter((product) => entries.some((entry) => shows(product, entry)));
      this.#stacks.set(origin, stack);
    }
    return stack;
  }

  /**
   * Names the settings to look at in the stack's own words, as a sentence with a leading space. It is empty if the
   * stack is unknown. If a known product refused the request, only that product's setting is named.
   */
  advise(entry: DiagnosisEntry, ...settings: Setting[]): string {
    const wordsOf = (product: Product): string[] => [
      ...new Set(settings.flatMap((setting) => product.settings?.[setting] ?? [])),
    ];
    const stack = this.stackAt(entry.origin).filter((product) => wordsOf(product).length > 0);
    const author = entry.status >= 400 ? authorOf(entry) : undefined;
    const isOnlyAuthor = author !== undefined && author.role !== 'application' && wordsOf(author).length > 0;
    const parts = (isOnlyAuthor ? [author] : stack.slice(0, 3)).map(
      (product) => `${product.name}, see ${wordsOf(product).join(' and ')}`,
    );
    return parts.length > 0 ? ` In ${parts.join('; in ')}.` : '';
  }

  /** Returns whether the capture shows a proxy, cache or web server in front of an origin's application. */
  hasProxy(origin: string): boolean {
    return (
      this.stackAt(origin).some(({ role }) => role !== 'application') ||
      this.sample.at(origin).some(({ received }) => received.has('via'))
    );
  }

  #inFront(entry: DiagnosisEntry, role: 'proxy' | 'cache'): Omit<Responder, 'because'> {
    const named = PRODUCTS.filter((each) => each.role !== 'application' && each.header?.test(headerLines(entry)));
    const product = named.find((each) => each.role === role) ?? named[0];
    // A product with a known error page would have been recognised, so it only passed this response on.
    const onlyPassedOn = role === 'proxy' && product?.page !== undefined && entry.body !== '';
    return product && !onlyPassedOn ? { role, product, name: product.name } : { role, name: `a ${role}` };
  }

  /** Returns the headers that all of an origin's successful pages and API responses have. */
  #usualHeadersAt(origin: string): readonly string[] {
    let usual = this.#usualHeaders.get(origin);
    if (!usual) {
      const own = this.sample
        .at(origin)
        .filter((entry) => entry.succeeded && entry.status < 300 && (isPageLoad(entry) || isApiCall(entry)))
        .slice(0, MAX_COMPARED);
      usual = [...(own[0]?.received.keys() ?? [])].filter(
        (name) => !COMMON_HEADER.test(name) && name !== 'set-cookie' && own.every(({ received }) => received.has(name)),
      );
      this.#usualHeaders.set(origin, usual);
    }
    return usual;
  }
}
