import postgres from 'postgres';

/** Plain data, so that a worker thread can be handed it and open a connection of its own. */
export interface Connection {
  readonly url?: string;
  readonly host?: string;
  readonly port?: number;
  readonly username?: string;
  readonly password?: string;
  readonly database?: string;
}

export type Sql = postgres.Sql;

export function connect({ url, ...target }: Connection, options: postgres.Options<Record<string, never>> = {}): Sql {
  const all = {
    ...target,
    // The default prints every notice, and a notice can quote a value.
    onnotice: () => undefined,
    // By default a call would wait up to 20 s for the next try, and 30 s for a server that does not answer.
    backoff: () => 0.05,
    connect_timeout: 10,
    ...options,
    connection: { application_name: 'harken', ...options.connection },
  };
  return url === undefined ? postgres(all) : postgres(url, all);
}
