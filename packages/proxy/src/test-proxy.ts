// Starts a proxy for one test, with clients for it. It can reach only loopback.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import http from 'node:http';
import http2 from 'node:http2';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import tls from 'node:tls';
import { type Entry, type JsonObject, messageFields, readRecorded } from '@harken/analyzer';
import { RECORDING_DEFAULTS, type RecordingOptions } from '@harken/analyzer/recorder';
import { onTestFinished, vi } from 'vitest';
import { createAuthority, Issuer } from './certificates.ts';
import { Dialler, failure, type Route } from './dial.ts';
import { createGate } from './gate.ts';
import { Interceptor } from './interceptor.ts';
import { Outbox } from './outbox.ts';
import type { Sink } from './sink.ts';
import { listening, type Origin, originAuthority, startOrigin, trusting } from './testing.ts';

export interface CurlResult {
  readonly code: number;
  readonly body: Buffer;
}

export interface TestProxy {
  readonly url: string;
  readonly folder: string;
  readonly authority: string;
  readonly issuer: Issuer;
  readonly interceptor: Interceptor;
  /**
   * Waits for `count` finished entries whose URL contains `within`, and returns them as the service would read them.
   */
  readonly entries: (count: number, within?: string) => Promise<Entry[]>;
  readonly curl: (args: string[], input?: Buffer) => Promise<CurlResult>;
  /** Opens a tunnel through the proxy. For an https URL it also starts TLS. */
  readonly tunnel: (url: string, protocol?: string) => Promise<Socket>;
  readonly overHttp2: (url: string) => Promise<http2.ClientHttp2Session>;
  /** Sends bytes to the proxy's port, and returns the whole response. */
  readonly raw: (bytes: string) => Promise<string>;
}

export function forTest(origin: Origin): Origin {
  onTestFinished(origin.close);
  return origin;
}

export async function origin(...args: Parameters<typeof startOrigin>): Promise<string> {
  return forTest(await startOrigin(...args)).url;
}

/** Starts a TCP server that passes the first bytes of each connection to `answer`. */
export async function rawOrigin(answer: (socket: Socket, asked: string) => unknown): Promise<string> {
  const server = createServer((socket) =>
    socket.on('error', () => undefined).once('data', (asked: Buffer) => void answer(socket, asked.toString('latin1'))),
  );
  return forTest(await listening(server)).url;
}

const loopbackOnly: Route['resolve'] = (hostname) =>
  ['127.0.0.1', 'localhost'].includes(hostname)
    ? Promise.resolve(['127.0.0.1'])
    : Promise.reject(failure('ENOTFOUND', `${hostname} is not known`));

export async function startProxy(
  given: Partial<RecordingOptions> = {},
  route: Route = {},
  breakpoints: Partial<Pick<Sink, 'holdsAt' | 'hold'>> = {},
): Promise<TestProxy> {
  const options = { ...RECORDING_DEFAULTS, ...given };
  const [finished, messages] = [new Map<number, JsonObject>(), new Map<number, JsonObject[]>()];
  const outbox = new Outbox((events) => {
    for (const event of events) {
      if (event.type === 'finish') finished.set(event.id, JSON.parse(JSON.stringify(event.entry)) as JsonObject);
      if (event.type === 'messages') messages.set(event.id, [...(messages.get(event.id) ?? []), ...event.messages]);
    }
    return Promise.resolve();
  });
  const pair = await createAuthority('of a test');
  const issuer = new Issuer(pair);
  const interceptor = new Interceptor(
    { options, outbox, holdsAt: () => false, hold: () => Promise.resolve(undefined), ...breakpoints },
    issuer,
    new Dialler({ resolve: loopbackOnly, ...trusting(await originAuthority()), ...route }),
  );
  const { url } = forTest(await listening(createServer(createGate({ find: () => Promise.resolve(interceptor) }))));
  const folder = await mkdtemp(path.join(tmpdir(), 'harken-proxy-'));
  const [port, authorityFile] = [Number(new URL(url).port), path.join(folder, 'authority.pem')];
  await writeFile(authorityFile, pair.cert);
  onTestFinished(async () => {
    await interceptor.drain(0);
    await rm(folder, { recursive: true });
  });

  const tunnel: TestProxy['tunnel'] = async (to, protocol = 'http/1.1') => {
    const { host, hostname } = new URL(to);
    const asking = http.request({ host: '127.0.0.1', port, method: 'CONNECT', path: host, agent: false }).end();
    const [, socket] = (await once(asking, 'connect')) as [unknown, Socket];
    if (!to.startsWith('https')) return socket;
    const secure = tls.connect({ socket, host: hostname, ca: pair.cert, ALPNProtocols: [protocol] });
    await once(secure, 'secureConnect');
    return secure;
  };
  return {
    url,
    folder,
    authority: pair.cert,
    issuer,
    interceptor,
    tunnel,
    entries: (count, within = '') =>
      vi.waitFor(
        async () => {
          const reading = [...finished]
            .sort(([a], [b]) => a - b)
            .map(([id, raw]) =>
              readRecorded({ ...raw, ...messageFields(messages.get(id) ?? []) }, options.maxBodyBytes),
            );
          const entries = (await Promise.all(reading)).filter((entry) => entry.url.includes(within));
          if (entries.length < count) throw new Error(`Only ${entries.length} of ${count} entries have finished.`);
          return entries;
        },
        { timeout: 20_000, interval: 20 },
      ),
    curl: (args, input) =>
      new Promise((resolve) => {
        const all = ['-q', '-s', '--proxy', url, '--noproxy', '', '--cacert', authorityFile, ...args];
        execFile('curl', all, { encoding: 'buffer', maxBuffer: 2 ** 26 }, (error, body) =>
          resolve({ code: Number(error?.code ?? 0), body }),
        ).stdin?.end(input);
      }),
    async overHttp2(to) {
      const socket = await tunnel(to, 'h2');
      const session = http2.connect(to, { createConnection: () => socket }).on('error', () => undefined);
      onTestFinished(() => session.destroy());
      return session;
    },
    raw(bytes) {
      const socket = connect(port, '127.0.0.1');
      socket.write(bytes, 'latin1');
      return text(socket.setEncoding('latin1'));
    },
  };
}
