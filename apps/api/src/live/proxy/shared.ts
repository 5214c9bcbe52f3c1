// Manages the shared proxy. The service listens on the port and passes each connection to a separate proxy process. It
// starts that process on first use, and again if it crashes.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type Socket } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KeyPair } from '@harken/proxy/certificates';
import { egressLimits } from '../../platform/egress/guard.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import type { Services } from '../../platform/services.ts';
import { localUrl } from '../../platform/settings/settings.ts';
import { findRecording } from '../recorders/keys.ts';
import { authorityOf, OWN_PORT } from './authorities.ts';
import type { Admission, FromProxy, ToProxy } from './proxy.worker.ts';

const FINISH_MS = 4000;
/**
 * The environment variables that the proxy's process receives. It must not get the service's secret or database URL.
 */
const PASSED_ON = /^(?:NODE_EXTRA_CA_CERTS|NODE_USE_SYSTEM_CA|SSL_CERT_(?:FILE|DIR)|SystemRoot)$/i;

export class SharedProxy {
  /** The reason why the proxy is not running, if it is not. */
  unavailableReason: string | undefined;
  readonly #server: Server = createServer({ pauseOnConnect: true }, (socket) => this.#hand(socket));
  #process: Promise<ChildProcess> | undefined;

  private constructor(private readonly services: Services) {}

  static async start(services: Services): Promise<SharedProxy> {
    const proxy = new SharedProxy(services);
    const {
      host,
      proxy: { port, isPortChosen },
    } = services.settings;
    if (port === undefined) proxy.unavailableReason = 'The shared proxy is switched off by HARKEN_PROXY_PORT.';
    else {
      await proxy.#ownFiles();
      await once(proxy.#server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
        proxy.unavailableReason = `The shared proxy cannot listen on port ${port} (${error.code}). Choose another with HARKEN_PROXY_PORT, or set that to off.`;
        // Fail only if the operator chose the port. A second service on the same machine should still start when the
        // default port is taken.
        if (isPortChosen) throw new Error(proxy.unavailableReason);
        services.log.warn(proxy.unavailableReason);
      });
    }
    return proxy;
  }

  warmUp(): void {
    this.#running().catch(() => undefined);
  }

  /**
   * Lets the proxy's process send its remaining batches. If that takes too long, the process keeps running alone until
   * the service is back.
   */
  async close(): Promise<void> {
    this.unavailableReason = 'The service is stopping.';
    this.#server.close();
    const child = await this.#process?.catch(() => undefined);
    if (!child?.connected) return;
    const exited = once(child, 'exit').catch(() => undefined);
    child.send({ type: 'finish' } satisfies ToProxy, () => undefined);
    await Promise.race([exited, sleep(FINISH_MS, undefined, { ref: false })]);
    if (child.connected) child.disconnect();
    child.unref();
  }

  #hand(socket: Socket): void {
    socket.on('error', () => undefined);
    this.#running().then(
      (child) => child.send({ type: 'connection' } satisfies ToProxy, socket, (error) => error && socket.destroy()),
      () => socket.destroy(),
    );
  }

  #running(): Promise<ChildProcess> {
    this.#process ??= this.#spawn().catch((error: unknown) => {
      this.#process = undefined;
      this.services.log.error({ error }, 'the proxy could not be started');
      throw error;
    });
    return this.#process;
  }

  async #ownFiles(): Promise<KeyPair | undefined> {
    const { tls } = this.services.settings.proxy;
    const read = (file: string): Promise<string> =>
      readFile(file, 'utf8').catch(() =>
        Promise.reject(new Error(`${file} cannot be read. Check HARKEN_PROXY_TLS_CERT and HARKEN_PROXY_TLS_KEY.`)),
      );
    return tls && { cert: await read(tls.cert), key: await read(tls.key) };
  }

  async #spawn(): Promise<ChildProcess> {
    const { settings, distDir, log } = this.services;
    const { publicUrl, upstream } = settings.proxy;
    const own = await this.#ownFiles();
    const port = own ?? {
      authority: await authorityOf(this.services, OWN_PORT),
      host: new URL(publicUrl).hostname.replace(/^\[|\]$/g, ''),
    };
    const child = fork(path.join(distDir, 'proxy.worker.js'), [], {
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
      // Limit the young generation, or buffers that were already forwarded pile up before they are collected.
      execArgv: ['--max-semi-space-size=8'],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // Detach the process, so that Ctrl-C in a terminal reaches only the service, which then lets the proxy finish.
      detached: true,
    });
    child.on('error', (error) => log.error({ error }, "the proxy's process failed"));
    child.on('exit', (code, signal) => {
      this.#process = undefined;
      if (!this.unavailableReason) log.error({ code, signal }, "the proxy's process ended");
    });
    child.on('message', (message: FromProxy) => {
      if (message.type === 'fault') return log.error({ fault: message.stack }, 'the proxy met an unexpected error');
      const answer = (admission: Admission | 'unknown' | 'failed'): unknown =>
        child.send({ type: 'found', id: message.id, admission } satisfies ToProxy, () => undefined);
      this.#admit(message.password).then(answer, () => answer('failed'));
    });
    child.send({ type: 'start', port, upstream, limits: egressLimits(this.services) } satisfies ToProxy);
    return child;
  }

  async #admit(password: string): Promise<Admission | 'unknown'> {
    const { sql, settings } = this.services;
    const [row] = await sql<{ key: number }[]>`
      select capture_key as key from recordings where password_hash = ${hashCode(password)} and stopping_since is null and stops_at > now()
    `;
    const recording = row && (await findRecording(this.services, row.key));
    if (!recording) return 'unknown';
    return {
      url: `${localUrl(settings.host, settings.port)}/api/v1/recorders/${recording.access.link}`,
      authority: await authorityOf(this.services, recording.projectKey),
    };
  }
}
