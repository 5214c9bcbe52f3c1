// One process runs a folder's private service, and every bridge for that folder shares it. They find each other through
// these files.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { defaultDataDir } from '@harken/api/data-dir';
import { z } from 'zod';

/** The keeper's exit code if another keeper is already serving the folder, or is still shutting down. */
export const EXIT_TAKEN = 3;

export const privateState = z.object({
  url: z.string(),
  token: z.string(),
  /** A bridge keeps a connection to this port open for as long as it needs the service. */
  holdPort: z.number(),
  /**
   * A random value that the keeper sends on each connection. If this file is stale and another program has the port,
   * the bridge notices and does not send it the token.
   */
  greeting: z.string(),
});

export const account = z.object({ email: z.string(), password: z.string() });

/** The format of each line that the keeper sends to a connected bridge. */
export const keeperStatus = z.object({ greeting: z.string(), pending: z.number(), problems: z.array(z.string()) });
export type KeeperStatus = z.output<typeof keeperStatus>;

export interface PrivateFiles {
  readonly dataDir: string;
  readonly state: string;
  readonly account: string;
  readonly mirror: string;
}

/** Returns the paths of a folder's private data. They are outside the folder, because that is often a git checkout. */
export function filesFor(folder: string): PrivateFiles {
  const name = createHash('sha256').update(folder).digest('hex').slice(0, 16);
  const dataDir = `${path.resolve(process.env.HARKEN_DATA_DIR || defaultDataDir())}-folders${path.sep}${name}`;
  const file = (base: string): string => path.join(dataDir, `${base}.json`);
  return { dataDir, state: file('service'), account: file('account'), mirror: file('files') };
}
