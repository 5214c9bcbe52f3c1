import type { Trust } from '@harken/proxy/trust';
import { eq } from 'drizzle-orm';
import type { Services } from '../../platform/services.ts';
import { trustedAuthorities as table } from '../tables/trusted-authorities.ts';

/** Returns what to verify a server against when Harken connects to it for this project. */
export async function trustOf({ db }: Pick<Services, 'db'>, projectKey: number): Promise<Trust> {
  const rows = await db.select().from(table).where(eq(table.projectKey, projectKey)).orderBy(table.fingerprint);
  return {
    certificates: rows.map(({ pem }) => pem),
    advice:
      'If the server has a private or self-signed certificate, an admin of the project can trust it under Settings, Security, Trusted certificate authorities.',
  };
}
