import postgres from 'postgres';

/**
 * How to connect to Postgres. It is plain data, so that it can be passed to a worker thread, which opens its own
 * connection.
 */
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
    // By default the driver prints every notice, and a notice can quote a stored value.
    onnotice: () => undefined,
    // With the driver's defaults, a call would wait up to 20 s for the next reconnect, and 30 s for a server that does
    // not answer.
    backoff: () => 0.05,
    connect_timeout: 10,
    ...options,
    connection: { application_name: 'harken', ...options.connection },
  };
  return url === undefined ? postgres(all) : postgres(url, all);
}
