// Sends traffic to a recording, and searches the whole database for a value.
import { once } from 'node:events';
import http from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { type Origin, startOrigin } from '@harken/proxy/testing';
import type { Services } from '../platform/services.ts';

/** These polling options are generous, because the timeout is only there to catch a hang. */
export const PATIENTLY = { timeout: 40_000, interval: 50 };

export interface ReceivedRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: http.IncomingHttpHeaders;
  readonly body: string;
}

export interface Listener extends Origin {
  readonly heard: ReceivedRequest[];
}

/** Starts a server on loopback that records each request. */
export async function startListener(
  answer: (request: ReceivedRequest, response: http.ServerResponse) => unknown = (_request, response) =>
    response.end('ok'),
): Promise<Listener> {
  const heard: ReceivedRequest[] = [];
  const origin = await startOrigin('http', (request, response) => {
    const { method = '', url = '', headers } = request;
    text(request)
      .then((body) => {
        heard.push({ method, url, headers, body });
        return answer({ method, url, headers, body }, response);
      })
      .catch(() => response.destroy());
  });
  return { ...origin, heard };
}

export function proxyLogin(proxyUrl: string): string {
  const { username, password } = new URL(proxyUrl);
  return `Basic ${btoa(`${username}:${password}`)}`;
}

export async function sendThrough(
  { proxyUrl = '' }: { proxyUrl?: string },
  url: string,
  { body, headers }: { body?: string; headers?: Record<string, string> } = {},
): Promise<{ status?: number; headers: http.IncomingHttpHeaders; body: string; bytes: Buffer }> {
  const { hostname, port } = new URL(proxyUrl);
  const request = http.request({
    hostname,
    port,
    path: url,
    agent: false,
    method: body === undefined ? 'GET' : 'POST',
    headers: { host: new URL(url).host, 'proxy-authorization': proxyLogin(proxyUrl), ...headers },
  });
  const [response] = (await once(request.end(body), 'response')) as [http.IncomingMessage];
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body: bytes.toString(), bytes };
}

/** Returns the tables that contain a value unencrypted, as text or as bytes. */
export async function tablesHolding({ sql }: Pick<Services, 'sql'>, value: string): Promise<string[]> {
  const tables = await sql<{ name: string }[]>`select tablename as name from pg_tables where schemaname = 'public'`;
  const holding: string[] = [];
  for (const { name } of tables) {
    const rows = await sql`
      select from ${sql(name)} t where strpos(t::text, ${value}) > 0 or strpos(t::text, ${Buffer.from(value).toString('hex')}) > 0 limit 1
    `;
    if (rows.length > 0) holding.push(name);
  }
  return holding;
}
