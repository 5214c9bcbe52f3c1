import { scryptSync } from 'node:crypto';
import { onlyRow } from '../database/columns.ts';
import type { Db } from '../database/open.ts';
import { open, randomKey, seal } from './seal.ts';
import { rootKeys, signingKeys } from './tables.ts';

const PLACE = 'root key';

export const wrongSecret = (whose: string): Error =>
  new Error(
    `HARKEN_SECRET does not open the keys in this ${whose}. Use the secret that it was made with, or last rotated to; a generated one is the file \`secret\` in the data directory.`,
  );

/** Stretched, because an operator may have typed the secret rather than generated it. */
export const stretch = (secret: string): Buffer => scryptSync(secret, 'harken key wrapping', 32);

export function openRoot(stretched: Buffer, wrapped: Uint8Array, whose: string): Buffer {
  try {
    return open(stretched, wrapped, PLACE);
  } catch {
    throw wrongSecret(whose);
  }
}

/** `opensKeys` says whether a root fits the signing keys that are there. */
export async function loadRoot(
  db: Db,
  stretched: Buffer,
  opensKeys: (root: Buffer) => Promise<unknown>,
): Promise<Buffer> {
  // Keys with no root above them are wrapped by the secret itself, which then has to be the root.
  const hasKeys = (await db.$count(signingKeys)) > 0;
  if ((await db.$count(rootKeys)) === 0) {
    if (hasKeys) await opensKeys(stretched);
    await db
      .insert(rootKeys)
      .values({ version: 1, wrapped: seal(stretched, hasKeys ? stretched : randomKey(), PLACE) })
      .onConflictDoNothing();
  }
  return openRoot(stretched, onlyRow(await db.select().from(rootKeys)).wrapped, 'database');
}

export function rewrapRoot(db: Db, oldSecret: string, newSecret: string): Promise<void> {
  return db.transaction(async (tx) => {
    const root = openRoot(
      stretch(oldSecret),
      onlyRow(await tx.select().from(rootKeys).for('update')).wrapped,
      'database',
    );
    await tx.update(rootKeys).set({ wrapped: seal(stretch(newSecret), root, PLACE) });
  });
}
