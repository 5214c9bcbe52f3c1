import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../log.ts';
import { type Connection, connect, type Sql } from './connect.ts';
import { isFull } from './disk.ts';

const EVERY_MS = 1000;
const WHILE_DOWN_MS = 200;
const TIMEOUT_MS = 5000;

export interface WatchOptions {
  /**
   * Is called after each successful probe with a hash of the stored signing keys. The hash changes only when a backup
   * is restored.
   */
  readonly onKeys: (fingerprint: string) => Promise<void>;
  /** Tries to restart the server. */
  readonly restart?: () => Promise<void>;
}

/**
 * Probes Postgres every second, so that calls can be refused at once during an outage. Without this, a server that
 * hangs would make every call wait.
 */
export class DatabaseWatch {
  isDown = false;
  readonly #stopping = new AbortController();
  readonly #watching: Promise<void>;

  constructor(
    private readonly connection: Connection,
    private readonly log: Log,
    private readonly options: WatchOptions,
  ) {
    this.#watching = this.#watch();
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    await this.#watching;
  }

  async #watch(): Promise<void> {
    const { signal } = this.#stopping;
    // Use a separate connection, so that a pool full of slow searches is not mistaken for an outage.
    let sql = connect(this.connection, { max: 1 });
    while (await sleep(this.isDown ? WHILE_DOWN_MS : EVERY_MS, true, { signal, ref: false }).catch(() => false)) {
      const answers = await this.#probe(sql);
      if (signal.aborted) break;
      if (answers && this.isDown) this.log.info('the database is back');
      if (!answers && !this.isDown) this.log.error(await this.#whyDown());
      const wasDown = this.isDown;
      this.isDown = !answers;
      if (answers) continue;
      await sql.end({ timeout: 0 });
      await this.options
        .restart?.()
        .catch((error: unknown) => wasDown || this.log.error({ error }, 'the database could not be started'));
      sql = connect(this.connection, { max: 1 });
    }
    await sql.end({ timeout: 0 });
  }

  async #whyDown(): Promise<string> {
    const { disk } = this.connection;
    return disk && (await isFull(disk))
      ? `the database has stopped, because the disk of ${disk.cluster} is full; free 100 MB there, and it starts again`
      : 'the database does not answer';
  }

  async #probe(sql: Sql): Promise<boolean> {
    const over = new AbortController();
    const stop = (): void => over.abort();
    this.#stopping.signal.addEventListener('abort', stop, { signal: over.signal });
    const rows = await Promise.race([
      sql<
        { keys: string }[]
      >`select string_agg(encode(sha256(wrapped), 'hex'), '' order by version desc) as keys from signing_keys`,
      sleep(TIMEOUT_MS, undefined, { signal: over.signal }),
    ]).catch(() => undefined);
    stop();
    if (!rows?.[0]) return false;
    return this.options.onKeys(rows[0].keys).then(
      () => true,
      (error: unknown) => {
        if (!this.isDown) this.log.error({ error }, 'HARKEN_SECRET does not open the keys that the database has now');
        return false;
      },
    );
  }
}
