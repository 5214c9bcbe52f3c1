import type { KeyPair } from '@harken/proxy/certificates';
import { eq } from 'drizzle-orm';
import { open, randomKey, seal } from '../../platform/keys/seal.ts';
import type { Services } from '../../platform/services.ts';
import { authorities } from './tables.ts';

/**
 * The project key under which the CA for the proxy's own TLS port is stored. A client connects to that port before it
 * identifies a project.
 */
export const OWN_PORT = 0;

/** Returns a project's certificate authority, and creates it on first use. */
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
