// This is the shop's data. All of it is made up and kept in memory.
import { randomBytes } from 'node:crypto';
import type { Fault } from './faults.ts';

export const SHOPPER = { email: 'shopper@shop.test', password: 'made-up-Passw0rd-7Qx2' } as const;

export const PRODUCTS = [
  { id: 101, slug: 'mug', name: 'Stoneware mug', cents: 1800, stock: 24 },
  { id: 102, slug: 'teapot', name: 'Round teapot', cents: 4600, stock: 7 },
  { id: 103, slug: 'bowl', name: 'Breakfast bowl', cents: 2200, stock: 15 },
  { id: 104, slug: 'vase', name: 'Tall vase', cents: 5400, stock: 3 },
  { id: 105, slug: 'plate', name: 'Dinner plate', cents: 2600, stock: 31 },
  { id: 106, slug: 'jug', name: 'Milk jug', cents: 2900, stock: 12 },
] as const;

export type Product = (typeof PRODUCTS)[number];

export class Store {
  readonly faults: Set<Fault>;
  /** Every credential that the shop has received or issued. */
  readonly secrets = new Set<string>([SHOPPER.password]);
  readonly sessions = new Set<string>();
  readonly carts = new Map<string, Product[]>();
  readonly signingKey: Uint8Array = randomBytes(32);
  readonly stockWatchers = new Set<(product: Product, left: number) => void>();

  constructor(faults: Iterable<Fault>) {
    this.faults = new Set(faults);
  }

  newSecret(): string {
    const secret = randomBytes(18).toString('hex');
    this.secrets.add(secret);
    return secret;
  }
}
