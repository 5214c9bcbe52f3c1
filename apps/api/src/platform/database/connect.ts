import postgres from 'postgres';

/** The disk of the embedded database. */
export interface Disk {
  readonly cluster: string;
  /** With less room than this, the tables may not grow. */
  readonly reserveBytes: number;
  /** With less room than this, no traffic is stored. */
  readonly floorBytes: number;
}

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
  readonly disk?: Disk;
}

export type Sql = postgres.Sql;

/** Session settings do not belong here, because PgBouncer refuses them when a connection opens. Use `setLocally`. */
type Options = Omit<postgres.Options<Record<string, never>>, 'connection'>;

/** Like psql, prefer TLS unless the URL or the environment says otherwise. The driver's own default is never to use it. */
function tlsFor(url: string): Options {
  const isInUrl = /[?&](?:ssl(?:mode|rootcert|cert|key)?=|host=(?:\/|%2F))/i.test(url);
  // The driver also reads PGSSL, and our default must not weaken what that asks for.
  return isInUrl || process.env.PGSSLMODE || process.env.PGSSL ? {} : { ssl: 'prefer' };
}

export function connect({ url, disk: _disk, ...target }: Connection, options: Options = {}): Sql {
  const all = {
    ...target,
    ...(url !== undefined && tlsFor(url)),
    // By default the driver prints every notice, and a notice can quote a stored value.
    onnotice: () => undefined,
    // With the driver's defaults, a call would wait up to 20 s for the next reconnect, and 30 s for a server that does
    // not answer.
    backoff: () => 0.05,
    connect_timeout: 10,
    ...options,
    connection: { application_name: 'harken' },
  };
  return url === undefined ? postgres(all) : postgres(url, all);
}
