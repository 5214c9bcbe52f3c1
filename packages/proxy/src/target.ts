/** Where a request goes. */
export interface Target {
  readonly secure: boolean;
  /** Without brackets. */
  readonly hostname: string;
  readonly port: number;
  /** As in a URL: without the scheme's own port. */
  readonly authority: string;
  readonly origin: string;
}

export function targetOf(secure: boolean, authority: string): Target | undefined {
  const written = `${secure ? 'https' : 'http'}://${authority}`;
  if (/[/?#@\\]/.test(authority) || !URL.canParse(written)) return undefined;
  const { hostname, port, host, origin } = new URL(written);
  return {
    secure,
    hostname: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || (secure ? 443 : 80)),
    authority: host,
    origin,
  };
}

/** The path stays as it was written, since `/a/../b` may be the very thing that is being debugged. */
export function splitUrl(url: string): { target: Target; path: string } | undefined {
  const [, secure, authority = '', rest = ''] = /^(?:http|ws)(s?):\/\/(?:[^/?#]*@)?([^/?#]*)([^#]*)/i.exec(url) ?? [];
  const target = targetOf(Boolean(secure), authority);
  return target && { target, path: rest.startsWith('/') ? rest : `/${rest}` };
}

export function withPort({ hostname, port }: Pick<Target, 'hostname' | 'port'>): string {
  return `${hostname.includes(':') ? `[${hostname}]` : hostname}:${port}`;
}
