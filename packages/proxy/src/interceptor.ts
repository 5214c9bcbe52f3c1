// Handles the proxied traffic of one recording: its tunnels, its connections to servers and its requests in progress.
import type { IncomingMessage } from 'node:http';
import type { Http2SecureServer } from 'node:http2';
import type { Duplex } from 'node:stream';
import { mayRecordHost, RECORDING_DEFAULTS } from '@harken/analyzer/recorder';
import type { Issuer } from './certificates.ts';
import { ClientUpstreams } from './client-upstreams.ts';
import { type Dialler, failure } from './dial.ts';
import { causeOf, Exchange } from './exchange.ts';
import { type ForwardContext, forward, type Request, type Response, refuse, statusFor } from './forward.ts';
import { Outbox } from './outbox.ts';
import { type Handlers, plainServer, secureServer, sniff } from './servers.ts';
import type { Sink } from './sink.ts';
import { splitUrl, type Target, targetOf, withPort } from './target.ts';
import { refuseSocket, splice, upgrade } from './upgrade.ts';

const MAX_HOSTS = 500;
const ESTABLISHED = 'HTTP/1.1 200 Connection established\r\n\r\n';
const NOT_A_PROXY_REQUEST = "this port is a proxy. Set it as the client's proxy, and ask for the server's own URL.";
export const ENDED = 'the recording has ended. Start another, or unset the proxy.';

/** A sink that discards everything. It is used for plain HTTP to a host that is not recorded. */
const NOWHERE: Sink = {
  options: { ...RECORDING_DEFAULTS, requestBodies: false, responseBodies: false },
  outbox: new Outbox(() => Promise.resolve()),
  holdsAt: () => false,
  hold: () => Promise.resolve(undefined),
};

export class Interceptor {
  /** The number of tunnels that were passed through unread, plus plain requests to hosts that are not recorded. */
  unrecorded = 0;
  /**
   * The number of TLS handshakes that the client aborted, which happens when it does not trust the proxy's authority.
   */
  distrusted = 0;
  #isOpen = true;
  readonly #upstreams: ClientUpstreams;
  readonly #servers = new Map<string, Promise<Http2SecureServer>>();
  readonly #tunnels = new Set<Duplex>();
  readonly #inFlight = new Map<AbortController, Promise<void>>();

  constructor(
    private readonly sink: Sink,
    private readonly issuer: Issuer,
    private readonly dialler: Dialler,
  ) {
    this.#upstreams = new ClientUpstreams(dialler);
  }

  /**
   * Handles one request. Inside a tunnel, `within` is the tunnel's target, and the request goes there whatever its
   * `Host` says.
   */
  request(request: Request, response: Response, within?: Target): void {
    const url = this.#urlOf(request, within);
    if (!this.#isOpen) refuse(response, within ? 503 : 407, ENDED);
    else if (!url) refuse(response, 400, NOT_A_PROXY_REQUEST);
    else this.#track(request, url, (context) => forward(request, response, url, context));
  }

  upgrade(request: IncomingMessage, socket: Duplex, reuse: () => void, within?: Target): void {
    const url = this.#urlOf(request, within);
    if (!this.#isOpen) refuseSocket(socket, within ? 503 : 407, ENDED);
    else if (!url) refuseSocket(socket, 400, NOT_A_PROXY_REQUEST);
    else this.#track(request, url, (context) => upgrade(request, socket, url, context, reuse));
  }

  async connect({ url = '' }: IncomingMessage, socket: Duplex): Promise<void> {
    const target = /:\d+$/.test(url) ? targetOf(true, url) : undefined;
    if (!this.#isOpen) return refuseSocket(socket, 407, ENDED);
    if (!target) return refuseSocket(socket, 400, 'CONNECT takes a host and a port.');
    if (socket.destroyed) return;
    this.#tunnels.add(socket.on('close', () => this.#tunnels.delete(socket)));
    if (!mayRecordHost(this.sink.options, withPort(target))) return this.#tunnel(target, socket, true);

    // Accept the tunnel without connecting yet. The connection is opened for the first request, so that a failure is
    // recorded with that request's URL.
    socket.write(ESTABLISHED);
    const protocol = await sniff(socket);
    const plain = targetOf(false, withPort(target));
    if (protocol === 'tls') (await this.#serverFor(target)).emit('connection', socket);
    else if (protocol === 'http' && plain) {
      plainServer(this.#handlersFor(plain)).emit('connection', socket);
      socket.resume();
    } else if (protocol) await this.#tunnel(target, socket, false);
  }

  /** Stops accepting requests, waits up to `timeout` for those in progress, and then aborts the rest. */
  async drain(timeout: number): Promise<void> {
    this.#isOpen = false;
    const cutOff = (): void => {
      for (const cancel of this.#inFlight.keys()) cancel.abort(failure('ERR_ABORTED', 'the recording stopped first'));
    };
    const timer = setTimeout(cutOff, timeout);
    await Promise.all(this.#inFlight.values());
    clearTimeout(timer);
    this.#upstreams.close();
    // Wait a moment before closing the tunnels, because the last responses are still being sent.
    setTimeout(() => this.#tunnels.forEach((socket) => socket.destroy()), 1000).unref();
  }

  #urlOf({ url = '' }: Request, within: Target | undefined): string | undefined {
    if (within && url.startsWith('/')) return within.origin + url;
    const place = splitUrl(url);
    return place && (within ?? place.target).origin + place.path;
  }

  #track(request: Request, url: string, pass: (context: ForwardContext) => Promise<void>): void {
    const target = splitUrl(url)?.target;
    const sink = target && mayRecordHost(this.sink.options, withPort(target)) ? this.sink : NOWHERE;
    if (sink === NOWHERE) this.unrecorded += 1;
    const cancel = new AbortController();
    const upstream = this.#upstreams.for(request);
    const passing = sink.outbox.room().then(() => pass({ sink, upstream, cancel }));
    this.#inFlight.set(
      cancel,
      passing.finally(() => this.#inFlight.delete(cancel)),
    );
  }

  async #tunnel(target: Target, client: Duplex, owesAnswer: boolean): Promise<void> {
    try {
      const server = await this.dialler.tunnel(target);
      this.unrecorded += 1;
      if (owesAnswer) client.write(ESTABLISHED);
      await splice(client, server);
    } catch (error) {
      if (owesAnswer) refuseSocket(client, statusFor(error), causeOf(error));
      else client.destroy();
    }
  }

  #handlersFor(target: Target): Handlers {
    return {
      request: (request, response) => this.request(request, response, target),
      upgrade: (request, socket, reuse) => this.upgrade(request, socket, reuse, target),
    };
  }

  /**
   * Returns the TLS server for a host. Each host needs its own, because a client that connects to an IP address sends
   * no server name.
   */
  #serverFor(target: Target): Promise<Http2SecureServer> {
    const known = this.#servers.get(target.origin);
    if (known) return known;
    if (this.#servers.size >= MAX_HOSTS) this.#servers.clear();
    const made = this.issuer
      .issue(target.hostname)
      .then((identity) =>
        secureServer(identity, this.#handlersFor(target)).on('tlsClientError', (error: Error) =>
          this.#noteDistrust(target, error),
        ),
      );
    this.#servers.set(target.origin, made);
    return made;
  }

  #noteDistrust(target: Target, error: Error): void {
    this.distrusted += 1;
    // Record only a TLS alert as a refused certificate, because browsers also open connections that they never use.
    if (!/alert/i.test(error.message) || !this.#isOpen) return;
    const exchange = new Exchange(
      { method: 'CONNECT', url: `${target.origin}/`, version: 'HTTP/1.1', headers: [] },
      this.sink.options,
    );
    exchange.bodies.request.isEnded = true;
    exchange.end(
      failure(
        'ERR_CERT_AUTHORITY_INVALID',
        "the client refused the proxy's certificate. Have it trust the CA, or exclude this host",
      ),
    );
    this.sink.outbox.update(exchange);
  }
}
