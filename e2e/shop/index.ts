// Runs a small shop on loopback. Tests record it, and the dashboard's sample capture is a recording of it.
import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import { fastify } from 'fastify';
import { generate } from 'selfsigned';
import { api } from './api.ts';
import type { Fault } from './faults.ts';
import { addLatency } from './latency.ts';
import { metrics } from './metrics.ts';
import { addStockSocket } from './stock-socket.ts';
import { Store } from './store.ts';
import { storefront } from './storefront.ts';

export interface ShopOptions {
  readonly faults?: Iterable<Fault>;
  /** The shop serves HTTPS with a self-signed certificate, unless this is false. */
  readonly secure?: boolean;
}

export interface Shop {
  /** The URL of the first page. It works only in a browser that was launched with `browserArgs`. */
  readonly url: string;
  /** These arguments send every `.test` host to the shop, and stop other names from resolving. */
  readonly browserArgs: string[];
  /** The active faults. A change applies from the next request. */
  readonly faults: Set<Fault>;
  /** Every credential that the shop has received or issued so far. */
  readonly secrets: ReadonlySet<string>;
  readonly close: () => Promise<void>;
}

export async function certificate(): Promise<{ key: string; cert: string }> {
  const made = await generate([{ name: 'commonName', value: 'shop.test' }], { keyType: 'ec', algorithm: 'sha256' });
  return { key: made.private, cert: made.cert };
}

export async function startShop({ faults = [], secure = true }: ShopOptions = {}): Promise<Shop> {
  const store = new Store(faults);
  const app = fastify({
    https: secure ? await certificate() : null,
    forceCloseConnections: true,
    genReqId: () => randomUUID(),
  });
  addLatency(app);
  addStockSocket(app, store);
  await app.register(cookie).register(storefront, { store }).register(api, { store }).register(metrics);
  const { host } = new URL(await app.listen({ host: '127.0.0.1', port: 0 }));
  return {
    url: `${secure ? 'https' : 'http'}://shop.test/`,
    browserArgs: [
      `--host-resolver-rules=MAP *.test ${host}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--ignore-certificate-errors',
    ],
    faults: store.faults,
    secrets: store.secrets,
    close: () => app.close(),
  };
}
