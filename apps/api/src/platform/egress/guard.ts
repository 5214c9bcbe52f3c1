// The egress guard. Whenever the service connects to an address that a user chose, it connects through here, which
// prevents server-side request forgery.
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { type EgressPolicy, egressRefusal, parseRanges } from '@harken/analyzer/egress';
import { ApiError } from '../api-error.ts';
import type { Services } from '../services.ts';

/**
 * The time allowed for each address. It is short, so that there is time to try the next address if the first is dead.
 */
const CONNECT_MS = 4000;

export interface Network {
  readonly resolve: (host: string) => Promise<string[]>;
  readonly connect: (address: string, port: number, signal: AbortSignal) => Promise<Socket>;
}

export const NETWORK: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  async connect(address, port, signal) {
    const socket = connect({ host: address, port });
    try {
      await once(socket, 'connect', { signal: AbortSignal.any([signal, AbortSignal.timeout(CONNECT_MS)]) });
      return socket;
    } catch (error) {
      socket.destroy();
      throw error;
    }
  },
};

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
}

/** What the guard allows. It is plain data, so that it can be passed to another process. */
export interface EgressLimits {
  /** The allowed private ranges, in the format of HARKEN_EGRESS_ALLOW. */
  readonly allowed: string;
  readonly ownPorts: readonly number[];
  readonly databases: readonly { readonly host: string; readonly port?: number }[];
}

export function egressLimits({ settings, sql: { options } }: Pick<Services, 'settings' | 'sql'>): EgressLimits {
  return {
    allowed: settings.egressAllow.map(([ip, bits]) => `${ip.toString()}/${bits}`).join(),
    ownPorts: [settings.port, settings.proxy.port, settings.mock.port].filter((port) => port !== undefined),
    databases: options.host.flatMap((host, at) =>
      host.startsWith('/') ? [] : [{ host, port: options.port[at] ?? options.port[0] }],
    ),
  };
}

export class EgressGuard {
  constructor(
    private readonly limits: EgressLimits,
    private readonly network: Network = NETWORK,
  ) {}

  /** Returns the addresses of a host that Harken may connect to. Rejects with an `ApiError` if there is none. */
  async admit(host: string, port: number): Promise<string[]> {
    const addresses = await this.#resolve(host).catch(() => []);
    const policy = await this.#policyAt(port);
    const admitted = addresses.filter((address) => egressRefusal(address, port, policy) === undefined);
    const [first] = addresses;
    if (admitted.length > 0) return admitted;
    if (first === undefined)
      throw new ApiError(422, 'host_not_found', `The host ${host} was not found. Check its name.`);
    const named = host.includes(first) ? host : `${host} leads to ${first}, which`;
    throw new ApiError(422, 'egress_refused', `${named} ${egressRefusal(first, port, policy)}.`);
  }

  /**
   * Connects to one of the addresses that were checked. It never connects by name, because a second DNS lookup could
   * give a different address.
   */
  async dial(host: string, port: number, signal: AbortSignal): Promise<Socket> {
    let failure: unknown;
    for (const address of await this.admit(host, port)) {
      signal.throwIfAborted();
      try {
        return await this.network.connect(address, port, signal);
      } catch (error) {
        failure = error;
      }
    }
    throw failure;
  }

  #resolve(host: string): Promise<string[]> {
    const bare = host.replace(/^\[|\]$/g, '');
    return isIP(bare) ? Promise.resolve([bare]) : this.network.resolve(bare);
  }

  /** The policy is computed for each connection, because the addresses of a container or a database can change. */
  async #policyAt(port: number): Promise<EgressPolicy> {
    const { allowed, ownPorts, databases } = this.limits;
    const local = [
      '127.0.0.1',
      ...Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address)),
    ];
    const onPort = databases.filter((database) => database.port === port);
    const found = (await Promise.all(onPort.map(({ host }) => this.#resolve(host)))).flat();
    return {
      allowed: parseRanges(allowed) ?? [],
      own: [
        ...ownPorts.map((own) => ({ addresses: local, port: own })),
        // A database on this machine may also listen on the machine's other addresses.
        { addresses: found.some((address) => local.includes(address)) ? [...found, ...local] : found, port },
      ],
    };
  }
}
