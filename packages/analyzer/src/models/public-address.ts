// Compares the address that the browser used with the addresses that the application writes about itself. Behind a
// proxy, an application knows its public scheme, host, port and path prefix only if it is told.
import { addressOf, isLoopback, originOf, parametersOf } from '../http/address.ts';
import { responseCookies } from '../http/cookies.ts';
import type { Sample } from './contrast/sample.ts';
import type { DiagnosisEntry } from './diagnosis-entry.ts';
import { isPageLoad } from './entry-kinds.ts';

const PRIVATE_ADDRESS = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|169\.254\.|0\.0\.0\.0$)/;
const PRIVATE_NAME = /^[^.]+$|\.(?:internal|local|localdomain|lan|svc|consul|intra|docker)$/;
const MAX_READ = 500;
export const LINK = 'a link';

export type AddressPart = 'scheme' | 'host' | 'port';

export interface Mismatch {
  /** The parts of the public address that the application got wrong. */
  readonly parts: readonly AddressPart[];
  readonly publicOrigin: string;
  readonly writtenOrigin: string;
}

/** A wrong address, with the response that contains it. */
export interface WrittenMismatch extends Mismatch {
  readonly writer: DiagnosisEntry;
  /** Where the address is. It completes "the response wrote it in …". */
  readonly place: string;
}

/** Returns whether a host can be reached only inside a private network. */
export function isInternal(host: string): boolean {
  return (
    isLoopback(host) ||
    (/^[\d.]+$/.test(host) ? PRIVATE_ADDRESS.test(host) : !host.startsWith('[') && PRIVATE_NAME.test(host))
  );
}

const portOf = (origin: string): string => /:(\d+)$/.exec(origin)?.[1] ?? '';

/** Returns how `written` differs from `used`, if it looks like the same application under a wrong address. */
export function mismatchOf(used: string, written: string): Mismatch | undefined {
  const [publicOrigin, writtenOrigin] = [originOf(used), originOf(written)];
  if (!publicOrigin || !writtenOrigin || publicOrigin === writtenOrigin) return undefined;
  const [outer, inner] = [addressOf(publicOrigin), addressOf(writtenOrigin)];
  const isSameHost = outer.host === inner.host;
  // A public site does not send people to plain HTTP on an unusual port, whatever the host is called.
  const isBackend =
    isInternal(inner.host) || (outer.scheme === 'https' && inner.scheme === 'http' && portOf(writtenOrigin) !== '');
  // On a developer's machine or inside a network, other hosts and ports are usually other services.
  if (!isSameHost && (!isBackend || isInternal(outer.host))) return undefined;
  const isUpgrade = outer.scheme === 'http' && inner.scheme === 'https';
  const losesPort =
    portOf(publicOrigin) !== portOf(writtenOrigin) && (!isLoopback(outer.host) || portOf(writtenOrigin) === '');
  const parts = [
    outer.scheme === 'https' && inner.scheme === 'http' && 'scheme',
    !isSameHost && 'host',
    isSameHost && !isUpgrade && losesPort && 'port',
  ] as const;
  const wrong = parts.filter((part) => part !== false);
  return wrong.length > 0 ? { parts: wrong, publicOrigin, writtenOrigin } : undefined;
}

/** Returns the first directory of a path, such as `/git/`. */
export function firstDirectoryOf(path: string): string | undefined {
  return /^\/[^/]+\//.exec(path)?.[0] ?? (/^\/[\w-]+$/.test(path) ? `${path}/` : undefined);
}

/**
 * Returns the directory that a page is under, if the page does not seem to know it: its links start at the root, and
 * none leads back into that directory.
 */
export function unknownPrefixOf({ traits, page, origin }: DiagnosisEntry): string | undefined {
  const prefix = firstDirectoryOf(traits.path);
  if (!prefix || !page) return undefined;
  const paths = [...page.links, ...page.formActions, ...page.assets, page.base ?? '']
    .map((url) => (url.startsWith(origin) ? url.slice(origin.length) : url))
    .filter((url) => /^\/(?!\/)/.test(url));
  return paths.length > 0 && !paths.some((path) => `${path.replace(/[?#].*/s, '')}/`.startsWith(prefix))
    ? prefix
    : undefined;
}

function writtenBy(writer: DiagnosisEntry): [place: string, url: string][] {
  const location = writer.location() ?? '';
  const { page, received, source } = writer;
  const cookies = received.has('set-cookie') ? responseCookies(source.response.headers) : [];
  return [
    ['its Location header', location],
    ...[...parametersOf(location)].map(([name, value]): [string, string] => [
      `the parameter \`${name.replace(/\W/g, '').slice(0, 30)}\` of its redirect`,
      value,
    ]),
    ...(page?.formActions ?? []).map((url): [string, string] => ["a form's action", url]),
    ...[page?.base ?? '', ...(page?.assets ?? [])].map((url): [string, string] => [
      "the URLs of the page's files",
      url,
    ]),
    ...(page?.links ?? []).map((url): [string, string] => [LINK, url]),
    ...cookies.map(({ attributes }): [string, string] => [
      "a cookie's Domain",
      attributes.get('domain') && isInternal(attributes.get('domain') ?? '')
        ? `${writer.traits.scheme}://${attributes.get('domain')}`
        : '',
    ]),
  ];
}

/** The methods must be called after the last entry. */
export class PublicAddresses {
  #written: WrittenMismatch[] | undefined;

  constructor(private readonly sample: Sample) {}

  /** Returns the first wrong address that an origin wrote about itself. A link does not count, since it may lead anywhere. */
  mismatchAt(origin: string): WrittenMismatch | undefined {
    return this.#all().find(({ publicOrigin, place }) => publicOrigin === origin && place !== LINK);
  }

  /** Returns the response that sent the browser to a wrong origin, or failing that, any that names it. */
  sourceOf({ origin, start, traits }: DiagnosisEntry): WrittenMismatch | undefined {
    const sources = this.#all().filter(
      ({ writtenOrigin, writer }) => writtenOrigin === origin && writer.start <= start,
    );
    // A link to the root of another server is what a manual or a list of services has.
    return (
      sources.find(({ place }) => place !== LINK) ??
      (traits.path === '/' && isLoopback(traits.host) ? undefined : sources[0])
    );
  }

  /**
   * Returns the redirect or page that sent the browser to an unreachable host, if the request is for a path of the
   * sender's own. The host is then one that the application wrongly takes for itself, such as an old domain.
   */
  ownPathSourceOf(entry: DiagnosisEntry, page: DiagnosisEntry | undefined): WrittenMismatch | undefined {
    const redirect = this.sample.redirectTo(entry);
    const { links = [], assets = [], formActions = [] } = page?.page ?? {};
    const named = [...links, ...assets, ...formActions].filter((url) => url.startsWith(`${entry.origin}/`));
    const writer = redirect ?? (named.length > 0 ? page : undefined);
    if (!writer || writer.host === entry.host) return undefined;
    const placeOf = (path: string): string => firstDirectoryOf(path) ?? path;
    const hasSamePath = this.sample
      .at(writer.origin)
      .some(({ traits }) => traits.path !== '/' && placeOf(traits.path) === placeOf(entry.traits.path));
    // A page that takes its links and its files from one host means itself by that host.
    const isWholeSite = links.some((url) => named.includes(url)) && assets.some((url) => named.includes(url));
    const place = redirect ? 'its Location header' : "the page's URLs";
    return hasSamePath || isWholeSite
      ? { parts: ['host'], publicOrigin: writer.origin, writtenOrigin: entry.origin, writer, place }
      : undefined;
  }

  #all(): WrittenMismatch[] {
    this.#written ??= this.sample
      .all()
      .filter((entry) => isPageLoad(entry) || entry.location())
      .slice(0, MAX_READ)
      .flatMap((writer) =>
        writtenBy(writer).flatMap(([place, url]) => {
          const mismatch = mismatchOf(writer.url, url);
          return mismatch ? [{ ...mismatch, writer, place }] : [];
        }),
      );
    return this.#written;
  }
}
