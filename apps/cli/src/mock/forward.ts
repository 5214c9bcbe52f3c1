// Forwards requests from the root of a local port to the project's mock.
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import type { Answer, Incoming } from '@harken/analyzer/mock';
import { pairsOf } from '@harken/api/mock-http';

const OF_CONNECTION = /^(?:host|connection|keep-alive|transfer-encoding|content-length|expect|upgrade)$/i;

export function forwarding(baseUrl: string, localUrl: string): (incoming: Incoming) => Promise<Answer> {
  const base = new URL(baseUrl);
  return async ({ method, url, headers, body }) => {
    const sent = [
      ['host', base.host],
      // Pass on the host name that the client used, because the mock uses it to choose between a capture's hosts.
      ...headers
        .filter(([name, value]) => /^host$/i.test(name) && value !== new URL(localUrl).host)
        .map(([, value]) => ['x-forwarded-host', value]),
      ...(body.length > 0 ? [['content-length', String(body.length)]] : []),
      ...headers.filter(([name]) => !OF_CONNECTION.test(name)),
    ];
    const request = (base.protocol === 'https:' ? https : http).request(base, {
      method,
      path: base.pathname.replace(/\/$/, '') + url.slice(localUrl.length),
      headers: sent.flat(),
      agent: false,
    });
    try {
      const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
      const kept = pairsOf(response).filter(([name]) => !OF_CONNECTION.test(name));
      const relinked = kept.map(
        ([name, value]) => [name, /^location$/i.test(name) ? value.replace(baseUrl, localUrl) : value] as const,
      );
      return {
        status: response.statusCode ?? 502,
        reason: response.statusMessage,
        headers: relinked,
        body: await buffer(response),
        declaredLength: response.headers['content-length'],
        delay: 0,
      };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // The mock simulates a broken transfer by closing the connection, so do the same.
      if (code === 'ECONNRESET') return { status: 0, headers: [], body: Buffer.alloc(0), delay: 0, isDropped: true };
      throw new Error(`The mock at ${base.host} cannot be reached (${code}).`);
    }
  };
}
