/** The server that a request is sent to. */
export interface Target {
  readonly secure: boolean;
  /** The host name. An IPv6 address has no brackets. */
  readonly hostname: string;
  readonly port: number;
  /** The host and port as a URL has them, which omits the scheme's default port. */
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

/** Splits a URL without normalizing its path, because `/a/../b` may be exactly what is being debugged. */
export function splitUrl(url: string): { target: Target; path: string } | undefined {
  const [, secure, authority = '', rest = ''] = /^(?:http|ws)(s?):\/\/(?:[^/?#]*@)?([^/?#]*)([^#]*)/i.exec(url) ?? [];
  const target = targetOf(Boolean(secure), authority);
  return target && { target, path: rest.startsWith('/') ? rest : `/${rest}` };
}

export function withPort({ hostname, port }: Pick<Target, 'hostname' | 'port'>): string {
  return `${hostname.includes(':') ? `[${hostname}]` : hostname}:${port}`;
}
