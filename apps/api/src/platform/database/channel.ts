import type { Sql } from './connect.ts';

/** Gets a notice's text, or nothing after the connection was lost, when any notice may have been missed. */
type Listener = (text?: string) => void;

/** One of Postgres's LISTEN channels, over which replicas tell each other ids. It listens from its first use. */
export class Channel {
  readonly #listeners = new Set<Listener>();
  #listening: Promise<unknown> | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly name: string,
  ) {}

  /** Resolves, once notices arrive, to the function that stops them. */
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
