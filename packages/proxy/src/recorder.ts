// The proxy's client for the service. It posts numbered batches until each is acknowledged, and keeps a WebSocket open
// for commands.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Acknowledgement,
  BATCH_VERSION,
  type Batch,
  type Decision,
  RECORDING_DEFAULTS,
  type RecorderEvent,
  type RecorderState,
  type RecordingOptions,
  type Stage,
} from '@harken/analyzer/recorder';
import { WebSocket } from 'ws';
import type { Exchange } from './exchange.ts';
import { Outbox } from './outbox.ts';
import type { Sink } from './sink.ts';
import type { Trust } from './trust.ts';

const RETRY_MS = { first: 100, longest: 2000 };
/** If the service is unreachable, nobody can resume a pause, so a held exchange continues after this long. */
const HOLD_MS = 5000;
const POST_MS = 120_000;
/** A socket that is silent for this long is dead, because the service pings more often. */
const SILENCE_MS = 60_000;
const ENDED = [401, 403, 404, 409];
const DISK_FULL = 507;

interface PendingHold {
  readonly release: (decision?: Decision) => void;
  timer: NodeJS.Timeout;
}

export class Recorder implements Sink {
  readonly outbox: Outbox = new Outbox((events, isFinal) => this.#post(events, isFinal));
  /** Resolves when the service stops the recording. Its value is the milliseconds allowed for requests to finish. */
  readonly stopped: Promise<number>;
  /** Rejects if the service does not know the recording. */
  readonly ready: Promise<void>;
  /** Whether the service has received everything that was put in the outbox. */
  isComplete = true;
  /** Whether events were lost because the service's disk was full. */
  isLostToFullDisk = false;
  readonly #id = randomUUID();
  readonly #waiting = new Map<string, PendingHold>();
  readonly #ending = new AbortController();
  #state: RecorderState = { version: 0, options: RECORDING_DEFAULTS, stages: [], decisions: [] };
  #stop: (drainTimeout: number) => void = () => undefined;
  #socket: WebSocket | undefined;
  #sequence = 0;
  #isClosing = false;

  /** `url` is a credential, because anyone who has it can write to the recording. */
  constructor(private readonly url: string) {
    this.stopped = new Promise((resolve) => (this.#stop = resolve));
    this.ready = new Promise((resolve, reject) => void this.#listen(resolve, reject));
  }

  get options(): RecordingOptions {
    return this.#state.options;
  }

  /** The project's extra certificate authorities. The service sends them again whenever they change. */
  get trust(): Trust | undefined {
    return this.#state.trust;
  }

  holdsAt(stage: Stage): boolean {
    return this.#state.stages.includes(stage) && this.#socket?.readyState === WebSocket.OPEN;
  }

  hold(exchange: Exchange, stage: Stage): Promise<Decision | undefined> {
    const id = this.outbox.hold(exchange, stage);
    if (id === undefined) return Promise.resolve(undefined);
    const key = `${id} ${stage}`;
    return new Promise((resolve) => {
      const release = (decision?: Decision): void => {
        clearTimeout(this.#waiting.get(key)?.timer);
        this.#waiting.delete(key);
        resolve(decision);
      };
      this.#waiting.set(key, { release, timer: setTimeout(release, HOLD_MS) });
    });
  }

  /** Delivers the remaining events, and gives up after the given number of milliseconds. */
  async close(timeoutMs: number): Promise<void> {
    this.#isClosing = true;
    const timer = setTimeout(() => this.#ending.abort(), timeoutMs);
    await this.outbox.close();
    clearTimeout(timer);
    this.#ending.abort();
    this.#socket?.terminate();
  }

  releaseAll(): void {
    this.#state = { ...this.#state, stages: [] };
    for (const { release } of this.#waiting.values()) release();
  }

  #apply(state: RecorderState): void {
    this.#state = state;
    for (const decision of state.decisions) this.#waiting.get(`${decision.id} ${decision.stage}`)?.release(decision);
    if (state.drainTimeout !== undefined) this.#stop(state.drainTimeout);
  }

  async #listen(onReady: () => void, onFailure: (error: Error) => void): Promise<void> {
    let hasConnected = false;
    for (let wait = RETRY_MS.first; !this.#ending.signal.aborted; wait = Math.min(wait * 2, RETRY_MS.longest)) {
      const socket = new WebSocket(`${this.url.replace(/^http/, 'ws')}?recorder=${this.#id}`, {
        handshakeTimeout: 10_000,
      });
      this.#socket = socket;
      const silence = setTimeout(() => socket.terminate(), SILENCE_MS).unref();
      let [status, cause] = [0, ''];
      socket.on(
        'unexpected-response',
        (_request, response) => ((status = response.statusCode ?? 0), socket.terminate()),
      );
      socket.on('error', (error) => (cause = error.message)).on('ping', () => silence.refresh());
      socket.on('message', (data: Buffer) => {
        this.#apply(JSON.parse(data.toString()) as RecorderState);
        socket.send(String(this.#state.version));
        [hasConnected, wait] = [true, RETRY_MS.first];
        onReady();
      });
      await new Promise((resolve) => socket.on('close', resolve));
      clearTimeout(silence);
      if (!hasConnected)
        onFailure(
          new Error(
            `The recorder's WebSocket to the service was not opened (${status || cause}). An ingress before it must pass WebSockets.`,
          ),
        );
      if (!hasConnected || ENDED.includes(status)) return this.#stop(0);
      await sleep(wait, undefined, { ref: false });
    }
  }

  async #post(events: RecorderEvent[], final: boolean): Promise<void> {
    const batch: Batch = {
      version: BATCH_VERSION,
      recorder: this.#id,
      sequence: ++this.#sequence,
      events,
      dropped: this.outbox.dropped,
      final,
    };
    const held = events.flatMap((event) => (event.type === 'hold' ? [`${event.id} ${event.stage}`] : []));
    const [count, body] = [events.length, Buffer.from(JSON.stringify(batch))];
    events.length = 0;
    for (
      let wait = RETRY_MS.first, faults = 0;
      !this.#ending.signal.aborted;
      wait = Math.min(wait * 2, RETRY_MS.longest)
    ) {
      const signal = AbortSignal.any([this.#ending.signal, AbortSignal.timeout(POST_MS)]);
      const response = await fetch(this.url, { method: 'POST', body, signal, redirect: 'error' }).catch(
        () => undefined,
      );
      const answer: unknown = await response?.json().catch(() => undefined);
      const status = response?.status ?? 0;
      if (response?.ok && answer) return this.#acknowledged(held, answer as Acknowledgement);
      if (ENDED.includes(status)) {
        this.#stop(0);
        this.#ending.abort();
      }
      // Someone may free space while the recording goes on, but a command that has ended must not wait for that.
      if (status === DISK_FULL && this.#isClosing) {
        this.isLostToFullDisk ||= count > 0;
        break;
      }
      // Skip a batch that is refused or that keeps causing a 500, so that it does not block the others. The service
      // counts it as a gap.
      if ([400, 413, 422].includes(status) || (status === 500 && ++faults > 30)) break;
      await sleep(wait, undefined, { signal: this.#ending.signal }).catch(() => undefined);
    }
    this.isComplete &&= count === 0;
  }

  #acknowledged(held: string[], { paused }: Acknowledgement): void {
    for (const key of held) {
      const [waiting, pause] = [this.#waiting.get(key), paused.find(({ id, stage }) => `${id} ${stage}` === key)];
      if (!waiting || !pause) waiting?.release();
      else {
        clearTimeout(waiting.timer);
        // Wait a little longer, because a decision made at the last moment may still be arriving.
        waiting.timer = setTimeout(waiting.release, pause.timeout + 500);
      }
    }
  }
}
