import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A server on loopback that receives webhook messages. */
export interface Receiver {
  readonly url: string;
  readonly received: { readonly url?: string; readonly headers: IncomingHttpHeaders; readonly body: string }[];
  /** The statuses of its next responses. After those it answers 200. */
  readonly statuses: number[];
  readonly close: () => Promise<unknown>;
}

export async function startReceiver(): Promise<Receiver> {
  const [received, statuses]: [Receiver['received'], number[]] = [[], []];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      received.push({ url: request.url, headers: request.headers, body });
      response.writeHead(statuses.shift() ?? 200, { location: '/elsewhere' }).end('an answer');
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/services/made-up-path`;
  return { url, received, statuses, close: () => once(server.close(), 'close') };
}
