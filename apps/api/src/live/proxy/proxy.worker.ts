// The process of the shared proxy. It has no database access. It asks the service which recording a password belongs
// to, and otherwise works like any other recorder.
import { Socket } from 'node:net';
import { createGate, Dialler, Interceptor, Recorder, type Route } from '@harken/proxy';
import { Issuer, type KeyPair } from '@harken/proxy/certificates';
import type { EgressLimits } from '../../platform/egress/guard.ts';
import { guardedRoute } from '../../platform/egress/route.ts';

/** How long to keep unacknowledged batches while the service is unreachable. */
const RETRY_FOR_MS = 5 * 60 * 1000;
const FINAL_DRAIN_MS = 2000;
const PASSWORD = /^[\w-]{43}$/;

export interface Admission {
  readonly url: string;
  readonly authority: KeyPair;
}

export type ToProxy =
  | { type: 'start'; port: KeyPair | { authority: KeyPair; host: string }; upstream?: string; limits: EgressLimits }
  | { type: 'connection' }
  | { type: 'found'; id: number; admission: Admission | 'unknown' | 'failed' }
  | { type: 'finish' };
export type FromProxy = { type: 'find'; id: number; password: string } | { type: 'fault'; stack: string };

interface Session {
  readonly interceptor: Interceptor;
  readonly end: (drainTimeout: number) => Promise<void>;
}

const sessions = new Map<string, Promise<Session | undefined>>();
const questions = new Map<number, (answer: Admission | 'unknown' | 'failed') => void>();
let asked = 0;
let isFinishing = false;
let accepting: Promise<(socket: Socket) => void> | undefined;

function tell(message: FromProxy): void {
  if (process.connected) process.send?.(message, undefined, undefined, () => undefined);
}

async function openSession(password: string, route: Route): Promise<Session | undefined> {
  const admission = await new Promise<Admission | 'unknown' | 'failed'>((resolve) => {
    questions.set(++asked, resolve);
    tell({ type: 'find', id: asked, password });
  });
  if (admission === 'failed') throw new Error('The service could not look the password up.');
  if (admission === 'unknown') return undefined;
  const recorder = new Recorder(admission.url);
  await recorder.ready;
  const dialler = new Dialler({ ...route, trust: () => recorder.trust });
  const interceptor = new Interceptor(recorder, new Issuer(admission.authority), dialler);
  let ending: Promise<void> | undefined;
  const end = (drainTimeout: number): Promise<void> =>
    (ending ??= (async () => {
      recorder.releaseAll();
      await interceptor.drain(drainTimeout);
      await recorder.close(RETRY_FOR_MS);
      sessions.delete(password);
    })());
  void recorder.stopped.then(end);
  return { interceptor, end };
}

async function start({
  port,
  upstream,
  limits,
}: Extract<ToProxy, { type: 'start' }>): Promise<(socket: Socket) => void> {
  const route = guardedRoute(limits, upstream);
  return createGate({
    identity: 'host' in port ? await new Issuer(port.authority).issue(port.host) : port,
    async find(password) {
      if (isFinishing) throw new Error('The service has gone.');
      if (!PASSWORD.test(password)) return undefined;
      if (!sessions.has(password)) {
        const opening = openSession(password, route);
        sessions.set(password, opening);
        opening.then(
          (session) => session ?? sessions.delete(password),
          () => sessions.delete(password),
        );
      }
      return (await sessions.get(password))?.interceptor;
    },
  });
}

async function finish(): Promise<void> {
  if (isFinishing) return;
  isFinishing = true;
  for (const answer of questions.values()) answer('failed');
  await Promise.allSettled(Array.from(sessions.values(), async (session) => (await session)?.end(FINAL_DRAIN_MS)));
  process.exit();
}

process.on('message', (message: ToProxy, handle) => {
  if (message.type === 'start') accepting = start(message);
  else if (message.type === 'finish') void finish();
  else if (message.type === 'found') {
    questions.get(message.id)?.(message.admission);
    questions.delete(message.id);
  } else if (handle instanceof Socket) {
    handle.on('error', () => undefined);
    accepting?.then(
      (accept) => accept(handle),
      () => handle.destroy(),
    );
  }
});
process.on('disconnect', () => void finish());
process.on('SIGTERM', () => void finish());
// Keep running after an uncaught error, so that one peer's malformed bytes do not lose the data of every recording.
// Report only the stack, because the message could quote traffic.
process.on('uncaughtException', (error) =>
  tell({
    type: 'fault',
    stack: (error.stack ?? '')
      .split('\n')
      .filter((line) => /^\s+at /.test(line))
      .join('\n'),
  }),
);
