// This is preloaded into each Node process of a recorded command, because Node 20 ignores the proxy variables. It
// tunnels `fetch`, `http` and `https` through the proxy, which also covers every library built on them.
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import type { Duplex } from 'node:stream';
import tls from 'node:tls';

type Done = (error: Error | null, socket?: Duplex) => void;

const proxy = new URL(process.env.HARKEN_RECORD_PROXY ?? 'http://127.0.0.1');
const DISPATCHER = Symbol.for('undici.globalDispatcher.1');

function tunnel(host: string, port: number, secure: tls.ConnectionOptions | undefined, done: Done): void {
  const name = host.replace(/^\[|\]$/g, '');
  const path = `${net.isIPv6(name) ? `[${name}]` : name}:${port}`;
  http
    .request({ method: 'CONNECT', path, createConnection: () => net.connect(Number(proxy.port), proxy.hostname) })
    .on('error', done)
    .on('connect', ({ statusCode }, socket) => {
      if (statusCode !== 200)
        return done(new Error(`The proxy of harken record answered ${statusCode} for ${path}.`), void socket.destroy());
      done(
        null,
        secure
          ? tls.connect({
              servername: net.isIP(name) ? undefined : name,
              ...secure,
              host: name,
              path: undefined,
              socket,
            })
          : socket,
      );
    })
    .end();
}

for (const [{ Agent }, isSecure] of [
  [http, false],
  [https, true],
] as const) {
  const direct = Reflect.get(Agent.prototype, 'createConnection') as (options: unknown, done: unknown) => unknown;
  Reflect.set(
    Agent.prototype,
    'createConnection',
    function (this: http.Agent, options: http.ClientRequestArgs, done?: Done) {
      // A library that reads the proxy variables itself is already connecting to the proxy, so let it.
      const isToProxy = String(options.port) === proxy.port && options.host === proxy.hostname;
      if (options.socketPath || isToProxy || typeof done !== 'function') return direct.call(this, options, done);
      return tunnel(
        options.host ?? 'localhost',
        Number(options.port),
        isSecure ? (options as tls.ConnectionOptions) : undefined,
        done,
      );
    },
  );
}

/**
 * Replaces fetch's dispatcher. Node does not export that class, and creates the dispatcher only when something like
 * `Headers` is first used.
 */
function routeFetch(): void {
  new Headers().has('load');
  const { constructor } = Reflect.get(globalThis, DISPATCHER) as { constructor: new (options: object) => object };
  if (constructor.name !== 'Agent') return;
  const connect = (
    { hostname, port, protocol }: { hostname: string; port: string; protocol: string },
    done: Done,
  ): void =>
    tunnel(hostname, Number(port || (protocol === 'https:' ? 443 : 80)), protocol === 'https:' ? {} : undefined, done);
  Reflect.set(globalThis, DISPATCHER, new constructor({ connect }));
}

const plainFetch = globalThis.fetch;
let isRouted = false;
globalThis.fetch = function fetch(...args) {
  if (!isRouted) routeFetch();
  isRouted = true;
  return plainFetch(...args);
};
