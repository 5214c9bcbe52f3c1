import { type IncomingMessage, request } from 'node:http';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { secureContextFor, type Trust } from '@harken/proxy/trust';
import { type EgressGuard, portOf } from './guard.ts';

export interface Outgoing {
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly signal: AbortSignal;
  readonly trust?: Trust;
}

/**
 * Sends one request through the egress guard, on a new connection that is closed when `read` finishes. Redirects are
 * not followed.
 */
export async function guardedRequest<Result>(
  guard: Pick<EgressGuard, 'dial'>,
  url: URL,
  { method, headers, body, signal, trust }: Outgoing,
  read: (answer: IncomingMessage) => Result | Promise<Result>,
): Promise<Result> {
  const socket = await guard.dial(url.hostname, portOf(url), signal);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const stream =
    url.protocol === 'https:'
      ? connect({ socket, host, servername: isIP(host) ? undefined : host, secureContext: secureContextFor(trust) })
      : socket;
  try {
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { method, path: url.pathname + url.search, headers: { ...headers, host: url.host }, signal };
      request({ ...options, createConnection: () => stream }, resolve)
        .on('error', reject)
        .end(body);
    });
    return await read(answer.on('error', () => undefined));
  } finally {
    stream.destroy();
  }
}
