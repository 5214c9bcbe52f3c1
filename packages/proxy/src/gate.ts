// Accepts connections on the proxy's port, and passes each to the recording that its credentials belong to.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import tls from 'node:tls';
import type { KeyPair } from './certificates.ts';
import { type Request, refuse } from './forward.ts';
import type { Interceptor } from './interceptor.ts';
import { plainServer, sniff } from './servers.ts';
import { refuseSocket } from './upgrade.ts';

/** A connection that has not sent valid credentials is closed after this long. */
const GREETING_MS = 30_000;
const CHALLENGE = ['Proxy-Authenticate', 'Basic realm="Harken"'] as const;
const UNKNOWN = "it needs the user and password of an open recording, as in that recording's proxy URL.";
const AWAY = 'the service cannot be asked about these credentials now. Try again.';

export interface GateOptions {
  /** Finds the recording for a password, or returns undefined. The password is empty if the client sent none. */
  readonly find: (password: string) => Promise<Interceptor | undefined>;
  /** A certificate that lets clients connect to the proxy itself over TLS, on the same port. */
  readonly identity?: KeyPair;
}

function passwordOf({ headers }: Request): string {
  const encoded = /^Basic +(\S+)$/i.exec(headers['proxy-authorization'] ?? '')?.[1] ?? '';
  return Buffer.from(encoded, 'base64')
    .toString()
    .replace(/^[^:]*:?/, '');
}

/** Returns the function that handles each new connection. */
export function createGate({ find, identity }: GateOptions): (socket: Socket) => void {
  const greetings = new WeakMap<object, NodeJS.Timeout>();
  const admit = async (request: Request): Promise<Interceptor | undefined> => {
    const interceptor = await find(passwordOf(request));
    if (interceptor) clearTimeout(greetings.get(request.socket));
    return interceptor;
  };
  const onSocket =
    (use: (interceptor: Interceptor, request: IncomingMessage, socket: Duplex) => unknown) =>
    (request: IncomingMessage, socket: Duplex) =>
      void admit(request)
        .then(
          (interceptor) =>
            interceptor ? use(interceptor, request, socket) : refuseSocket(socket, 407, UNKNOWN, [CHALLENGE]),
          () => refuseSocket(socket, 503, AWAY),
        )
        .catch(() => socket.destroy());
  const server = plainServer({
    request: (request, response) =>
      void admit(request)
        .then(
          (interceptor) =>
            interceptor
              ? interceptor.request(request, response)
              : refuse(response, 407, UNKNOWN, Object.fromEntries([CHALLENGE])),
          () => refuse(response, 503, AWAY),
        )
        .catch(() => response.destroy()),
    upgrade: (request, socket, reuse) =>
      onSocket((interceptor) => interceptor.upgrade(request, socket, reuse))(request, socket),
    connect: onSocket((interceptor, request, socket) => interceptor.connect(request, socket)),
  });
  const serve = (socket: Socket): void => {
    const timer = setTimeout(() => socket.destroy(), GREETING_MS).unref();
    greetings.set(
      socket.on('close', () => clearTimeout(timer)),
      timer,
    );
    server.emit('connection', socket);
    socket.resume();
  };
  const secure =
    identity && tls.createServer({ ...identity, ALPNProtocols: ['http/1.1'], handshakeTimeout: GREETING_MS }, serve);

  return (socket) => {
    const timer = setTimeout(() => socket.destroy(), GREETING_MS).unref();
    void sniff(socket.setNoDelay().on('error', () => undefined)).then((protocol) => {
      clearTimeout(timer);
      if (protocol === 'tls' && secure) secure.emit('connection', socket);
      else if (protocol) serve(socket);
    });
  };
}
