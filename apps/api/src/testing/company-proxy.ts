// A company's proxy on loopback. It notes what it is asked for, and tunnels to one test server at most.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { onTestFinished } from 'vitest';

export interface CompanyProxy {
  readonly url: string;
  /** The method and target of each request, followed by its credentials if it had any. */
  readonly asked: readonly string[];
}

/** Starts a proxy for the current test. It refuses everything except a tunnel to `allowed`, a URL on 127.0.0.1. */
export async function startCompanyProxy(allowed?: string): Promise<CompanyProxy> {
  const asked: string[] = [];
  const port = allowed && new URL(allowed).port;
  const server = createServer(({ method, url }, response) => {
    asked.push(`${method} ${url}`);
    response.writeHead(403).end();
  }).on('connect', ({ url, headers }, socket) => {
    const credentials = atob(headers['proxy-authorization']?.replace('Basic ', '') ?? '');
    asked.push(`CONNECT ${url} ${credentials}`.trim());
    socket.on('error', () => undefined);
    if (!port || url !== `127.0.0.1:${port}`) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(Number(port), '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}
