// Rewrites the URLs in a recorded response so that they point at the mock.

export interface LinkOptions {
  /** The mock's URL. Redirects to a mocked origin are rewritten to it. */
  readonly baseUrl: string;
  /** If this is set, mocked origins are rewritten to it in bodies too. */
  readonly linksTo?: string;
}

/** Rewrites the URLs in a text. `host` is the host whose response contained the text. */
export type Relink = (text: string, isRedirect: boolean, host: string) => string;

const IN_REDIRECT = /^(https?:)?(\/\/)([\w.-]+(?::\d+)?)/;
const IN_BODY = /(?<![\w:])(https?:)?(\/\/|\\\/\\\/)([\w.-]+(?::\d+)?)/g;
const MAX_PATH = 2000;

/**
 * Returns the function that rewrites URLs. `isApart` says whether a URL is served under its host's name, because
 * another host has the same path.
 */
export function relinker(
  hosts: ReadonlySet<string>,
  isApart: (host: string, path: string) => boolean,
  { baseUrl, linksTo }: LinkOptions,
): Relink {
  return (text, isRedirect, ownHost) => {
    const target = (linksTo ?? (isRedirect ? baseUrl : undefined))?.replace(/\/+$/, '');
    if (target === undefined) return text;
    const baseFor = (host: string, pathStart: number): string => {
      const path = /^\/[^?#\s"'<>)\\]*/.exec(text.slice(pathStart, pathStart + MAX_PATH).replaceAll('\\/', '/'))?.[0];
      return path !== undefined && isApart(host, path) ? `${target}/${host}` : target;
    };
    if (isRedirect && /^\/(?!\/)/.test(text)) return baseFor(ownHost, 0) + text;
    return text.replace(
      isRedirect ? IN_REDIRECT : IN_BODY,
      (found, scheme: string | undefined, slashes: string, host: string, at: number) => {
        if (!hosts.has(host.toLowerCase())) return found;
        const base = baseFor(host.toLowerCase(), at + found.length);
        const url = scheme ? base : base.replace(/^https?:/, '');
        return slashes === '//' ? url : url.replaceAll('/', '\\/');
      },
    );
  };
}
