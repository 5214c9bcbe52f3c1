// Runs a local proxy until the recorded command or browser exits, or until the person presses Ctrl-C.

import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { constants, tmpdir } from 'node:os';
import path from 'node:path';
import { counted } from '@harken/analyzer';
import type { RecordingOptions } from '@harken/analyzer/recorder';
import { createGate, Dialler, Interceptor, Outbox, type Sink } from '@harken/proxy';
import { createAuthority, Issuer } from '@harken/proxy/certificates';
import spawn from 'cross-spawn';
import { getProxyForUrl } from 'proxy-from-env';
import type { NameOptions } from '../local-capture.ts';
import { stopSignal } from '../signals.ts';
import { messageOf, printable, printError, printJson, printNote } from '../terminal.ts';
import { browserCommand } from './browser.ts';
import { type Destination, type RecordingResult, toFile, toService } from './destinations.ts';
import { recordingEnvironment } from './environment.ts';

const DRAIN_MS = 5000;
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|::1)$/;

export interface RecordOptions extends NameOptions {
  readonly out?: string;
  readonly name?: string;
  readonly browser?: boolean;
  readonly port?: number;
  readonly url?: string;
  readonly json?: boolean;
  readonly recording: Partial<RecordingOptions>;
}

/** Runs the command, and returns its exit code as a shell would report it. */
async function run([program = '', ...args]: string[], env: NodeJS.ProcessEnv, quiet: boolean): Promise<number> {
  // On Windows `npm` is a batch file, which only a shell can start. cross-spawn quotes the arguments for that shell.
  const child = spawn(program, args, { env, stdio: quiet ? 'ignore' : 'inherit' });
  // Stay alive to save the recording, whatever signal ends the command. A terminal sends Ctrl-C to both processes, but
  // other signals must be passed on.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => (signal === 'SIGINT' && process.stdin.isTTY) || child.kill(signal));
  try {
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    return code ?? 128 + constants.signals[signal];
  } catch (error) {
    printError(printable(`${program} could not be started (${messageOf(error)}). Check its name.`));
    return 127;
  }
}

function whyNothing({ unrecorded, distrusted }: Interceptor, { outbox }: Sink): string {
  if (distrusted > 0)
    return 'The program reached the proxy and refused its certificate. It pins certificates, or has a trust store of its own.';
  if (outbox.count > 0 || unrecorded > 0) return 'Its traffic was left out by --include or --exclude, or was not HTTP.';
  return 'No connection reached the proxy. The program made no request, or ignores HTTP_PROXY and HTTPS_PROXY, as browsers do, and Go does for localhost.';
}

/**
 * Wraps a destination so that the command's traffic still passes, unrecorded, after the recording is stopped from
 * elsewhere.
 */
function switchable({ sink, stopped }: Destination, onStop: () => void): Sink {
  let outbox = sink.outbox;
  void stopped?.then(() => {
    outbox = new Outbox(() => Promise.resolve());
    onStop();
  });
  return {
    get options() {
      return sink.options;
    },
    get outbox() {
      return outbox;
    },
    holdsAt: (stage) => outbox === sink.outbox && sink.holdsAt(stage),
    hold: (exchange, stage) => sink.hold(exchange, stage),
  };
}

/** Reports only the error's type, because its message could quote traffic. */
function noteFault({ name }: Error): void {
  printNote(`warning: the proxy had an unexpected ${name}, and continued.`);
}

function report(recorded: RecordingResult, exitCode: number, why: string, json: boolean | undefined): void {
  const { entryCount, url, output, warnings } = recorded;
  if (json) printJson({ ...recorded, exitCode, notes: entryCount === 0 ? [why] : [] });
  // Print to standard error, because standard output belongs to the recorded command.
  else
    printNote(
      entryCount === 0
        ? `Nothing was recorded. ${why}`
        : `Recorded ${counted(entryCount, 'request')}: ${printable(url ?? output ?? '')}`,
    );
  if (!json) for (const warning of warnings) printNote(`warning: ${printable(warning)}`);
}

export async function record(command: string[], options: RecordOptions): Promise<void> {
  const authority = await createAuthority('for one run');
  const issuer = new Issuer(authority);
  const sockets = new Set<Socket>();
  const server = createServer();
  const folder = await mkdtemp(path.join(tmpdir(), 'harken-record-'));
  try {
    await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    const program = options.browser
      ? browserCommand(path.join(folder, 'profile'), port, issuer.keyHash, command)
      : command;
    const name = options.name ?? (options.browser ? 'browser' : command[0] && path.basename(command[0]));
    const destination = options.out
      ? await toFile(options.out, options.recording, options)
      : await toService(options.url, options.recording, { name, secretNames: options.secretName });
    let finishing: Promise<RecordingResult> | undefined;
    const finish = (): Promise<RecordingResult> => (finishing ??= destination.finish());
    const dialler = new Dialler({
      proxyFor: ({ hostname, origin }) => (LOOPBACK.test(hostname) ? undefined : getProxyForUrl(origin) || undefined),
      trust: destination.trust,
    });
    const interceptor = new Interceptor(
      switchable(destination, () => void finish().catch(() => undefined)),
      issuer,
      dialler,
    );
    const accept = createGate({ find: () => Promise.resolve(interceptor) });
    server.on(
      'connection',
      (socket) => (sockets.add(socket.on('close', () => sockets.delete(socket))), accept(socket)),
    );

    // Keep running after an uncaught error, so that one peer's malformed bytes do not lose the whole recording.
    process.on('uncaughtException', noteFault);

    const env = await recordingEnvironment(folder, port, authority.cert);
    if (destination.url) printNote(`Recording to ${destination.url}`);
    if (program.length === 0)
      printNote(
        `The proxy is at http://127.0.0.1:${port}, and its certificate authority is ${path.join(folder, 'authority.pem')}\nPress Ctrl-C to stop.`,
      );
    const exitCode =
      program.length > 0
        ? await run(program, options.browser ? process.env : env, options.browser ?? false)
        : await Promise.race([once(stopSignal(), 'abort'), destination.stopped ?? new Promise(() => undefined)]).then(
            () => 0,
          );
    await interceptor.drain(DRAIN_MS);
    report(await finish(), exitCode, whyNothing(interceptor, destination.sink), options.json);
    process.exitCode = exitCode;
  } finally {
    process.off('uncaughtException', noteFault);
    server.close();
    for (const socket of sockets) socket.destroy();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
