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

/**
 * Derives a key from HARKEN_SECRET with scrypt, because an operator may have typed a weak secret instead of generating
 * one.
 */
export const stretch = (secret: string): Buffer => scryptSync(secret, 'harken key wrapping', 32);

export function openRoot(stretched: Buffer, wrapped: Uint8Array, whose: string): Buffer {
  try {
    return open(stretched, wrapped, PLACE);
  } catch {
    throw wrongSecret(whose);
  }
}

/**
 * Loads the root key, and creates it if there is none. `opensKeys` must reject if a candidate cannot decrypt the
 * existing signing keys.
 */
export async function loadRoot(
  db: Db,
  stretched: Buffer,
  opensKeys: (root: Buffer) => Promise<unknown>,
): Promise<Buffer> {
  // An older database has signing keys but no root key. Those were encrypted directly with the secret, so the secret
  // must become the root key.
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
