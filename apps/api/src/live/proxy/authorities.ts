import type { KeyPair } from '@harken/proxy/certificates';
import { eq } from 'drizzle-orm';
import { open, randomKey, seal } from '../../platform/keys/seal.ts';
import type { Services } from '../../platform/services.ts';
import { authorities } from './tables.ts';

/** In a project's place, for the authority of the proxy's own port. A client gets there before it names a project. */
export const OWN_PORT = 0;

/** Made at its first use. */
export async function authorityOf(services: Services, projectKey: number): Promise<KeyPair> {
  const { db, keys } = services;
  const place = `authority ${projectKey}`;
  const [row] = await db.select().from(authorities).where(eq(authorities.projectKey, projectKey));
  if (row)
    return { cert: row.certificate, key: open(keys.unwrap(row.wrapped, place), row.sealedKey, place).toString() };
  const { createAuthority } = await import('@harken/proxy/certificates');
  const [made, key] = [await createAuthority(projectKey === OWN_PORT ? 'proxy' : 'recording CA'), randomKey()];
  await db
    .insert(authorities)
    .values({
      projectKey,
      certificate: made.cert,
      wrapped: keys.wrap(key, place),
      sealedKey: seal(key, made.key, place),
    })
    .onConflictDoNothing();
  return authorityOf(services, projectKey);
}
