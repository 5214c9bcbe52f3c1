// Connects a bridge to a folder's private service, and starts that service if it is not running.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { connect, type Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { counted } from '@harken/analyzer';
import type { z } from 'zod';
import type { Credential } from '../credentials.ts';
import { DIST_DIR } from '../dist.ts';
import type { Backend } from '../mcp/backend.ts';
import { readOwnFile } from '../own-files.ts';
import { account, EXIT_TAKEN, filesFor, type KeeperStatus, keeperStatus, privateState } from './state.ts';

const START_MS = 120_000;
const GREETING_MS = 5000;
const SETTLE_MS = 25_000;
const POLL_MS = 100;

type Access = Credential & z.output<typeof account>;

function statusIn(line: string): KeeperStatus | undefined {
  try {
    return keeperStatus.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/**
 * Starts the process that runs the private service. It outlives this process and exits by itself. `failure` is set if
 * it could not start.
 */
function startKeeper(folder: string): { hasEnded: boolean; failure?: Error; release: () => void } {
  const command = [path.join(DIST_DIR, 'main.js'), 'mcp', '--keep', '--dir', folder];
  const child = spawn(process.execPath, command, {
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const keeper: ReturnType<typeof startKeeper> = { hasEnded: false, release: () => void child.stderr.destroy() };
  let said = '';
  child.stderr.on('data', (chunk: Buffer) => (said += chunk.toString()));
  child.on('error', (error) => (keeper.failure = error));
  child.on('close', (code) => {
    keeper.hasEnded = true;
    if (code !== EXIT_TAKEN && code !== 0)
      keeper.failure = new Error(`The private service did not start. ${said.replace(/^error: /, '').trim()}`);
  });
  child.unref();
  return keeper;
}

export class PrivateService implements Backend {
  readonly linkNote: string;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #closed = new AbortController();
  #access: Promise<Access> | undefined;
  #socket: Socket | undefined;
  #status: KeeperStatus | undefined;

  constructor(private readonly folder: string) {
    this.linkNote = `To sign in there, run \`harken mcp --dashboard\` in ${folder}.`;
  }

  /** Returns the service's address and token. It restarts the service if it has died. */
  credential(): Promise<Access> {
    this.#access ??= this.#attach().catch((error: unknown) => {
      this.#access = undefined;
      throw error;
    });
    return this.#access;
  }

  async settled(): Promise<string[]> {
    await this.credential();
    const late = AbortSignal.timeout(SETTLE_MS);
    while (this.#status?.pending && !late.aborted)
      await once(this.#changes, 'status', { signal: late }).catch(() => undefined);
    const { pending = 0, problems = [] } = this.#status ?? {};
    return [
      ...(pending > 0 ? [`${counted(pending, 'file')} of the folder must still be read; ask again soon.`] : []),
      ...problems,
    ];
  }

  close(): void {
    this.#closed.abort();
    this.#socket?.destroy();
  }

  async #attach(): Promise<Access> {
    let keeper: ReturnType<typeof startKeeper> | undefined;
    try {
      for (const deadline = Date.now() + START_MS; Date.now() < deadline; await sleep(POLL_MS)) {
        this.#closed.signal.throwIfAborted();
        const access = await this.#hold();
        if (access) return access;
        if (keeper?.failure) throw keeper.failure;
        if (!keeper || keeper.hasEnded) keeper = startKeeper(this.folder);
      }
      throw new Error(
        `The private service did not start within ${START_MS / 1000} s. Its data is in ${filesFor(this.folder).dataDir}.`,
      );
    } finally {
      keeper?.release();
    }
  }

  async #hold(): Promise<Access | undefined> {
    const files = filesFor(this.folder);
    const [state, person] = await Promise.all([
      readOwnFile(files.state, privateState),
      readOwnFile(files.account, account),
    ]);
    if (!state || !person) return undefined;
    const socket = connect({ host: '127.0.0.1', port: state.holdPort, signal: this.#closed.signal });
    const isKeeper = await new Promise<boolean>((resolve) => {
      socket.setTimeout(GREETING_MS, () => socket.destroy()).on('close', () => resolve(false));
      createInterface(socket)
        .on('error', () => undefined)
        .on('line', (line) => {
          const status = statusIn(line);
          if (status?.greeting !== state.greeting) return void socket.destroy();
          this.#update(status);
          resolve(true);
        });
    });
    if (!isKeeper) return undefined;
    this.#socket = socket.setTimeout(0).on('close', () => {
      this.#access = undefined;
      this.#update(undefined);
    });
    return { url: state.url, token: state.token, ...person };
  }

  #update(status: KeeperStatus | undefined): void {
    this.#status = status;
    this.#changes.emit('status');
  }
}
