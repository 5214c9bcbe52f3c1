// A folder's private service is one process, shared by every bridge on that folder. They meet through these files.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { defaultDataDir } from '@harken/api/data-dir';
import { z } from 'zod';

/** Another keeper has the folder, or is just giving it up. */
export const EXIT_TAKEN = 3;

export const privateState = z.object({
  url: z.string(),
  token: z.string(),
  /** A bridge holds a connection to this port for as long as it needs the service. */
  holdPort: z.number(),
  /** The keeper says this, so that a stale file sends the token to no other program that has the port by now. */
  greeting: z.string(),
});

export const account = z.object({ email: z.string(), password: z.string() });

/** Each line that the keeper writes to a holder. */
export const keeperStatus = z.object({ greeting: z.string(), pending: z.number(), problems: z.array(z.string()) });
export type KeeperStatus = z.output<typeof keeperStatus>;

export interface PrivateFiles {
  readonly dataDir: string;
  readonly state: string;
  readonly account: string;
  readonly mirror: string;
}

/** Apart from the folder itself, which is often a checkout. */
export function filesFor(folder: string): PrivateFiles {
  const name = createHash('sha256').update(folder).digest('hex').slice(0, 16);
  const dataDir = `${path.resolve(process.env.HARKEN_DATA_DIR || defaultDataDir())}-folders${path.sep}${name}`;
  const file = (base: string): string => path.join(dataDir, `${base}.json`);
  return { dataDir, state: file('service'), account: file('account'), mirror: file('files') };
}
