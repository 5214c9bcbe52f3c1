// Gives the hosts of two environments the same names.
import { isLoopback } from '../diagnosis/kinds.ts';
import { tester } from '../filter/pattern.ts';
import { quoted } from '../filter/spellings.ts';

export type HostMap = Readonly<Record<string, string>>;

/** People paste origins. */
const bare = (host: string): string =>
  host
    .trim()
    .toLowerCase()
    .replace(/^\w+:\/\/|\/.*/g, '');
const withoutPort = (authority: string): string => authority.replace(/:(?:\d*|\*)$/, '');

function mapped(from: string, to: string, name: string): string | undefined {
  const [start = '', ...rest] = from.split('*');
  if (rest.length === 0) return from === name ? to : undefined;
  if (!tester({ source: `^${[start, ...rest].map(quoted).join('.*')}$` })(name)) return undefined;
  return to.replace('*', () => name.slice(start.length, name.length - rest.join('*').length));
}

/**
 * Gives the function that names a host, which may have a port. A port counts only in the map, and all of a machine's
 * names for itself are `localhost`.
 */
export function hostNamer(map: HostMap = {}): (authority: string) => string {
  const pairs = Object.entries(map).map(([from, to]) => [bare(from), bare(to)] as const);
  const plain = (authority: string): string => {
    const host = withoutPort(authority);
    return host === '0.0.0.0' || (isLoopback(host) && !host.endsWith('.localhost')) ? 'localhost' : host;
  };
  const known = new Map<string, string>();
  return (authority) => {
    const name =
      known.get(authority) ??
      plain(
        [authority, withoutPort(authority), plain(authority)]
          .flatMap((spelling) => pairs.map(([from, to]) => mapped(from, to, spelling)))
          .find(Boolean) ?? authority,
      );
    known.set(authority, name);
    return name;
  };
}
