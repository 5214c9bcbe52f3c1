import type { OutgoingMessage } from 'node:http';

/** In their order and case, since a name may repeat and some servers care. */
export type Pairs = readonly (readonly [name: string, value: string])[];

/** They describe one connection, and not the message. Node answers `Expect` itself. */
const HOP_BY_HOP = new Set([
  'connection',
  'expect',
  'http2-settings',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'transfer-encoding',
  'upgrade',
]);

export function pairsOf(raw: readonly string[]): [string, string][] {
  const pairs: [string, string][] = [];
  for (let at = 0; at < raw.length; at += 2) pairs.push([raw[at] ?? '', raw[at + 1] ?? '']);
  return pairs;
}

export function valueOf(pairs: Pairs, name: string): string | undefined {
  return pairs.find(([each]) => each.length === name.length && each.toLowerCase() === name)?.[1];
}

export function without(pairs: Pairs, ...names: string[]): Pairs {
  return pairs.filter(([name]) => !names.includes(name.toLowerCase()));
}

/** The headers that the next hop gets. */
export function endToEnd(pairs: Pairs): Pairs {
  // A length that `Connection` could strike out would let a body pass for a second request.
  const named = valueOf(pairs, 'connection')
    ?.toLowerCase()
    .split(/\s*,\s*/)
    .filter((name) => name !== 'content-length');
  return pairs.filter(([written, value]) => {
    const name = written.toLowerCase();
    // gRPC servers insist on this one.
    return (
      (name === 'te' && value === 'trailers') ||
      !(name.startsWith(':') || HOP_BY_HOP.has(name) || named?.includes(name))
    );
  });
}

/** HTTP/2 may split cookies into many headers, and HTTP/1.1 allows one. */
export function withOneCookie(pairs: Pairs): Pairs {
  const cookies = pairs.filter(([name]) => name.toLowerCase() === 'cookie');
  if (cookies.length < 2) return pairs;
  return pairs.flatMap((pair) =>
    pair === cookies[0]
      ? [[pair[0], cookies.map(([, value]) => value).join('; ')] as const]
      : cookies.includes(pair)
        ? []
        : [pair],
  );
}

/** For Node's HTTP/2, which throws on a repeat of many names. */
export function headerObject(pairs: Pairs): Record<string, string | string[]> {
  const lists = new Map<string, string[]>();
  for (const [name, value] of pairs) lists.set(name.toLowerCase(), [...(lists.get(name.toLowerCase()) ?? []), value]);
  return Object.fromEntries(
    Array.from(lists, ([name, values]) => [
      name,
      name === 'set-cookie' ? values : values.join(name === 'cookie' ? '; ' : ', '),
    ]),
  );
}

/** For Node's HTTP/1.1, which garbles or refuses a file name in UTF-8 once it has seen a length. */
export function headerList(pairs: Pairs): string[] {
  if (!/[\x80-\xff]/.test(valueOf(pairs, 'content-disposition') ?? '')) return pairs.flat();
  const lengths = pairs.filter(([name]) => name.toLowerCase() === 'content-length');
  return [...without(pairs, 'content-length'), ...lengths].flat();
}

/** Node's own `flushHeaders` would encode each byte above 127 again, as UTF-8. */
export function flushHead(message: OutgoingMessage): void {
  message.write('', 'latin1');
}

export function headText(firstLine: string, pairs: Pairs): Buffer {
  return Buffer.from(`${firstLine}\r\n${pairs.map(([name, value]) => `${name}: ${value}\r\n`).join('')}\r\n`, 'latin1');
}
