import { createHash } from 'node:crypto';
import { desc, sql } from 'drizzle-orm';
import { onlyRow } from '../database/columns.ts';
import type { Db } from '../database/open.ts';
import { loadRoot, stretch, wrongSecret } from './root.ts';
import { open, randomKey, seal } from './seal.ts';
import { signingKeys } from './tables.ts';

export interface SigningKey {
  readonly version: number;
  readonly key: Buffer;
}

export interface Keys {
  /** The keys for JWTs, newest first. The first one signs, and any of them can verify. */
  readonly signing: readonly SigningKey[];
  /** Returns the key from which a project's handles are derived. The key is created on first use. */
  handleKey(projectKey: number): Promise<Buffer>;
  /** Encrypts a key with the root key, so that it can be stored in Postgres. */
  wrap(key: Uint8Array, boundTo: string): Buffer;
  unwrap(wrapped: Uint8Array, boundTo: string): Buffer;
  /** Reloads the keys if the fingerprint shows that the database now holds different ones. */
  follow(fingerprint: string): Promise<void>;
}

const signingPlace = (version: number): string => `signing key ${version}`;
const handlePlace = (projectKey: number, version: number): string => `handle key ${projectKey}/${version}`;

async function loadSigningKeys(db: Db, root: Buffer): Promise<{ signing: SigningKey[]; fingerprint: string }> {
  const wrapped = seal(root, randomKey(), signingPlace(1));
  await db.insert(signingKeys).values({ version: 1, wrapped }).onConflictDoNothing();
  const rows = await db.select().from(signingKeys).orderBy(desc(signingKeys.version));
  try {
    return {
      signing: rows.map((row) => ({ version: row.version, key: open(root, row.wrapped, signingPlace(row.version)) })),
      fingerprint: rows.map((row) => createHash('sha256').update(row.wrapped).digest('hex')).join(''),
    };
  } catch {
    throw wrongSecret('database');
  }
}

/** `handle_keys` references the projects, so it is declared with their tables and is queried here by name. */
async function loadHandleKey(db: Db, root: Buffer, projectKey: number): Promise<Buffer> {
  const wrapped = seal(root, randomKey(), handlePlace(projectKey, 1));
  await db.execute(
    sql`insert into handle_keys (project_key, version, wrapped) values (${projectKey}, 1, ${wrapped}) on conflict do nothing`,
  );
  const newest = onlyRow(
    await db.execute<{ version: number; wrapped: Buffer }>(
      sql`select version, wrapped from handle_keys where project_key = ${projectKey} order by version desc`,
    ),
  );
  return open(root, newest.wrapped, handlePlace(projectKey, newest.version));
}

export async function openKeys(db: Db, secret: string): Promise<Keys> {
  const stretched = stretch(secret);
  const load = async (): Promise<{ root: Buffer; signing: SigningKey[]; fingerprint: string }> => {
    const root = await loadRoot(db, stretched, (candidate) => loadSigningKeys(db, candidate));
    return { root, ...(await loadSigningKeys(db, root)) };
  };
  let loaded = await load();
  return {
    get signing() {
      return loaded.signing;
    },
    handleKey: (projectKey) => loadHandleKey(db, loaded.root, projectKey),
    wrap: (key, boundTo) => seal(loaded.root, key, boundTo),
    unwrap: (wrapped, boundTo) => open(loaded.root, wrapped, boundTo),
    async follow(fingerprint) {
      if (fingerprint !== loaded.fingerprint) loaded = await load();
    },
  };
}
