// When a service worker passes a request on, Chrome lists it twice: once as the page's request, with the body but
// without the real headers, and once as the worker's. This joins the two, so that rules see one request.
import type { EntryWithTraits } from '../http/traits.ts';
import { isViaServiceWorker } from './diagnosis-parts.ts';

/** The two copies are at most this many entries apart. */
const LOOKAHEAD = 40;
const SLACK_MS = 50;

function isPassedOn({ entry: page }: EntryWithTraits, { entry: network }: EntryWithTraits): boolean {
  const [start, networkStart] = [page.startedAt ?? 0, network.startedAt ?? 0];
  return (
    page.url === network.url &&
    page.method === network.method &&
    networkStart >= start - SLACK_MS &&
    networkStart <= start + (page.duration ?? 0) + SLACK_MS
  );
}

function joined(page: EntryWithTraits, { entry: network, traits }: EntryWithTraits): EntryWithTraits {
  // The worker asks for everything with `fetch`, so only the page's copy says what the request is for.
  const headers = network.request.headers.filter(({ name }) => !/^sec-fetch-(?:dest|mode)$/i.test(name));
  const { body } = page.entry.response;
  return {
    traits: { ...page.traits, fromCache: traits.fromCache },
    entry: {
      ...page.entry,
      request: { ...page.entry.request, headers },
      response: { ...network.response, body: body.state === 'text' ? body : network.response.body },
      transferSize: network.transferSize,
      serverAddress: network.serverAddress,
      timings: network.timings,
      extras: network.extras,
    },
  };
}

/** Holds back a few entries, in case their other copy follows. */
export class PassThroughs {
  readonly #waiting: EntryWithTraits[] = [];
  readonly #joined = new WeakSet<EntryWithTraits>();
  #hasWorker = false;

  constructor(private readonly emit: (item: EntryWithTraits) => void) {}

  add(item: EntryWithTraits): void {
    const isPages = isViaServiceWorker(item.entry);
    this.#hasWorker ||= isPages;
    const position = this.#hasWorker
      ? this.#waiting.findIndex(
          (other) =>
            !this.#joined.has(other) &&
            isViaServiceWorker(other.entry) !== isPages &&
            (isPages ? isPassedOn(item, other) : isPassedOn(other, item)),
        )
      : -1;
    const other = this.#waiting[position];
    if (other) {
      const both = isPages ? joined(item, other) : joined(other, item);
      this.#joined.add(both);
      this.#waiting[position] = both;
    } else if (this.#waiting.push(item) >= 2 * LOOKAHEAD) {
      for (const ready of this.#waiting.splice(0, LOOKAHEAD)) this.emit(ready);
    }
  }

  flush(): void {
    for (const ready of this.#waiting.splice(0)) this.emit(ready);
  }
}
