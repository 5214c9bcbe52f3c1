// Opens connections to servers, directly or through a company's proxy, and times each step.
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import tls from 'node:tls';
import type { Pairs } from './headers.ts';
import { repairNextHead } from './repair-head.ts';
import { splitUrl, type Target, withPort } from './target.ts';
import { secureContextFor, type Trust, trustAdviceFor } from './trust.ts';

const CONNECT_MS = 30_000;

/** The milliseconds that each step of opening a connection took. A reused connection has none. */
export interface Setup {
  dns?: number;
  connect?: number;
  ssl?: number;
}

/** Returns the addresses of a host that may be connected to. It rejects with the reason if there is none. */
export type Resolve = (hostname: string, port: number) => Promise<string[]>;

export interface Route {
  readonly resolve?: Resolve;
  /** Returns the URL of the upstream proxy to use for a host, if any. */
  readonly proxyFor?: (target: Target) => string | undefined;
  /** Returns the extra authorities to verify a server against. They can change between connections. */
  readonly trust?: () => Trust | undefined;
}

export interface Chain {
  readonly target: Target;
  readonly headers: Pairs;
}

const resolveAny: Resolve = async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address);

export function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

async function settled<Stream extends Socket>(socket: Stream, event: string): Promise<Stream> {
  const timer = setTimeout(
    () => socket.destroy(failure('ETIMEDOUT', `no connection after ${CONNECT_MS / 1000} s`)),
    CONNECT_MS,
  );
  // Add an error listener, so that an error is not unhandled before the socket's next user adds one.
  await once(
    socket.on('error', () => undefined),
    event,
  ).finally(() => clearTimeout(timer));
  return socket;
}

/**
 * Connects to one of these addresses and to no other. Node is given a dummy host name, because it would skip `lookup`
 * for an IP address.
 */
function connectTo(addresses: string[], port: number): Promise<Socket> {
  const known: LookupFunction = (_name, _options, done) =>
    done(
      null,
      addresses.map((address) => ({ address, family: isIP(address) })),
    );
  return settled(
    connect({
      host: 'resolved.invalid',
      port,
      lookup: known,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: 2000,
      noDelay: true,
    }),
    'connect',
  );
}

function secured(socket: Socket, { hostname }: Target, protocols: string[], trust?: Trust): Promise<tls.TLSSocket> {
  return settled(
    tls.connect({
      socket,
      host: hostname,
      servername: isIP(hostname) ? undefined : hostname,
      ALPNProtocols: protocols,
      secureContext: secureContextFor(trust),
    }),
    'secureConnect',
  ).catch((error: NodeJS.ErrnoException) => {
    const advice = trustAdviceFor(error, trust);
    // Leave out Node's own advice, which follows a semicolon and is about its command line.
    throw advice ? failure(error.code ?? '', `${error.message.replace(/;.*/s, '')}. ${advice}`) : error;
  });
}

async function timed<Result>(setup: Setup, phase: keyof Setup, work: Promise<Result>): Promise<Result> {
  const started = performance.now();
  return work.finally(() => (setup[phase] = (setup[phase] ?? 0) + performance.now() - started));
}

export class Dialler {
  constructor(private readonly route: Route = {}) {}

  chainFor(target: Target): Chain | undefined {
    const url = this.route.proxyFor?.(target);
    const proxy = url && splitUrl(url)?.target;
    if (!url || !proxy) return undefined;
    const { username, password } = new URL(url);
    const credentials = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64');
    return { target: proxy, headers: username ? [['Proxy-Authorization', `Basic ${credentials}`]] : [] };
  }

  /**
   * Opens a connection for HTTP. With an upstream proxy, plain HTTP is sent to that proxy directly, because many
   * proxies tunnel only to port 443.
   */
  async open(target: Target, protocols: string[], setup: Setup): Promise<Socket> {
    const chain = this.chainFor(target);
    if (!target.secure) return chain ? this.#toProxy(target, chain, setup) : this.tunnel(target, setup);
    return timed(setup, 'ssl', secured(await this.tunnel(target, setup), target, protocols, this.route.trust?.()));
  }

  /** Opens a raw byte stream to the target, through the upstream proxy if there is one. */
  async tunnel(target: Target, setup: Setup = {}): Promise<Socket> {
    const chain = this.chainFor(target);
    if (!chain) {
      const addresses = await timed(setup, 'dns', (this.route.resolve ?? resolveAny)(target.hostname, target.port));
      return timed(setup, 'connect', connectTo(addresses, target.port));
    }
    const socket = await this.#toProxy(target, chain, setup);
    const headers = Object.fromEntries([['Host', withPort(target)] as const, ...chain.headers]);
    repairNextHead(socket);
    const asking = request({
      method: 'CONNECT',
      path: withPort(target),
      headers,
      createConnection: () => socket,
      signal: AbortSignal.timeout(CONNECT_MS),
    });
    const [answer, , early] = (await timed(
      setup,
      'connect',
      once(asking.on('error', () => undefined).end(), 'connect'),
    )) as [IncomingMessage, Socket, Buffer];
    if (answer.statusCode !== 200) {
      socket.destroy();
      throw failure('ERR_TUNNEL_CONNECTION_FAILED', `the upstream proxy answered ${answer.statusCode}`);
    }
    if (early.length > 0) socket.unshift(early);
    return socket;
  }

  async #toProxy(target: Target, { target: proxy }: Chain, setup: Setup): Promise<Socket> {
    // Check the target's address if it resolves. Behind a company's proxy, public names often do not resolve locally.
    await this.route.resolve?.(target.hostname, target.port).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOTFOUND') throw error;
    });
    const socket = await timed(
      setup,
      'connect',
      connectTo(await timed(setup, 'dns', resolveAny(proxy.hostname, proxy.port)), proxy.port),
    );
    // The upstream proxy gets the operator's credentials, so a project's authorities cannot vouch for it.
    return proxy.secure ? timed(setup, 'connect', secured(socket, proxy, ['http/1.1'])) : socket;
  }
}
