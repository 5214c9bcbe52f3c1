import type { OutgoingMessage } from 'node:http';

/**
 * Headers as an ordered list with their original case, because a name can repeat and some servers depend on order or
 * case.
 */
export type Pairs = readonly (readonly [name: string, value: string])[];

/**
 * These headers describe one connection and are not forwarded. `Expect` is among them because Node answers it itself.
 */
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

/** Returns the headers to forward, without the hop-by-hop ones. */
export function endToEnd(pairs: Pairs): Pairs {
  // Never let `Connection` remove Content-Length, or the body could be read as a second request.
  const named = valueOf(pairs, 'connection')
    ?.toLowerCase()
    .split(/\s*,\s*/)
    .filter((name) => name !== 'content-length');
  return pairs.filter(([written, value]) => {
    const name = written.toLowerCase();
    // Keep `TE: trailers`, because gRPC servers require it.
    return (
      (name === 'te' && value === 'trailers') ||
      !(name.startsWith(':') || HOP_BY_HOP.has(name) || named?.includes(name))
    );
  });
}

/** Joins the Cookie headers. HTTP/2 may split them, but HTTP/1.1 allows only one. */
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

/** Converts headers for Node's HTTP/2 API, which throws if certain names are repeated. */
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

/**
 * Converts headers for Node's HTTP/1.1 API. Content-Length must come last, or Node corrupts or refuses a UTF-8 file
 * name in Content-Disposition.
 */
export function headerList(pairs: Pairs): string[] {
  if (!/[\x80-\xff]/.test(valueOf(pairs, 'content-disposition') ?? '')) return pairs.flat();
  const lengths = pairs.filter(([name]) => name.toLowerCase() === 'content-length');
  return [...without(pairs, 'content-length'), ...lengths].flat();
}

/** Sends the headers now. Node's own `flushHeaders` would wrongly encode each byte above 127 as UTF-8. */
export function flushHead(message: OutgoingMessage): void {
  message.write('', 'latin1');
}

export function headText(firstLine: string, pairs: Pairs): Buffer {
  return Buffer.from(`${firstLine}\r\n${pairs.map(([name, value]) => `${name}: ${value}\r\n`).join('')}\r\n`, 'latin1');
}
