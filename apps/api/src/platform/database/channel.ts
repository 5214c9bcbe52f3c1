import type { Sql } from './connect.ts';

/**
 * Receives the text of a notification. It is called with no text after a reconnect, because notifications may have been
 * missed.
 */
type Listener = (text?: string) => void;

/**
 * A Postgres LISTEN/NOTIFY channel, over which replicas send each other ids. It starts listening when it is first used.
 */
export class Channel {
  readonly #listeners = new Set<Listener>();
  #listening: Promise<unknown> | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly name: string,
  ) {}

  /** Adds a listener. Once the channel is listening, it returns the function that removes the listener. */
  async listen(listener: Listener): Promise<() => void> {
    const tell = (text?: string): void => {
      for (const each of this.#listeners) each(text);
    };
    this.#listening ??= this.sql.listen(this.name, tell, () => tell());
    await this.#listening.catch((error: unknown) => {
      this.#listening = undefined;
      throw error;
    });
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async notify(text: string): Promise<void> {
    await this.sql`select pg_notify(${this.name}, ${text})`;
  }
}
