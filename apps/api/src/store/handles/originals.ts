// Kept originals: the secrets behind a capture's handles, encrypted with a key that expires.

import type { ProjectContext } from '../../operation/handler.ts';
import type { Sql } from '../../platform/database/connect.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { open } from '../../platform/keys/seal.ts';
import type { StoredCapture } from '../captures/find.ts';
import type { CaptureKeys } from '../scope.ts';
import { rowsWith } from '../scope.ts';

export const ORIGINALS_DAYS = 7;

/** This and `originalPlace` build `boundTo` strings, so that a value copied to another project, capture or handle cannot be decrypted. */
export function originalsKeyPlace(projectId: string, captureId: string): string {
  return `originals key ${projectId}/${captureId}`;
}

export function originalPlace(projectId: string, captureId: string, identity: string): string {
  return `original ${projectId}/${captureId}/${identity}`;
}

/** Stores the key of a capture's originals. `wrapped` is that key, encrypted with the root key. */
export async function saveOriginalsKey(sql: Transaction, capture: CaptureKeys, wrapped: Uint8Array): Promise<void> {
  await sql`
    insert into original_keys (project_key, capture_key, wrapped, expires_at)
    values (${capture.projectKey}, ${capture.key}, ${Buffer.from(wrapped)}, now() + make_interval(days => ${ORIGINALS_DAYS}))
  `;
}

interface OriginalsKey {
  readonly wrapped: Buffer;
  readonly expiresAt: Date;
  /** Expired keys are deleted only every few minutes, so a caller must check this. */
  readonly expired: boolean;
}

export async function findOriginalsKey(
  sql: Sql | Transaction,
  capture: CaptureKeys,
): Promise<OriginalsKey | undefined> {
  const [key] = await sql<OriginalsKey[]>`
    select wrapped, expires_at as "expiresAt", expires_at <= now() as expired
    from original_keys where project_key = ${capture.projectKey} and capture_key = ${capture.key}
  `;
  return key;
}

/** Decrypts the originals of these handles, by identity. A handle that has no original is left out. */
export async function openOriginals(
  sql: Transaction,
  { services, project }: Pick<ProjectContext, 'services' | 'project'>,
  capture: StoredCapture,
  wrappedKey: Buffer,
  identities: string[],
): Promise<Map<string, string>> {
  const key = services.keys.unwrap(wrappedKey, originalsKeyPlace(project.id, capture.id));
  const rows = await sql<{ identity: string; sealed: Buffer }[]>`
    select identity, sealed from ${rowsWith(sql, capture, 'originals', 'identity', identities)}
  `;
  return new Map(
    rows.map(({ identity, sealed }) => [
      identity,
      open(key, sealed, originalPlace(project.id, capture.id, identity)).toString(),
    ]),
  );
}

export async function deleteExpiredOriginals(sql: Sql): Promise<void> {
  await sql`
    with expired as (delete from original_keys where expires_at <= now() returning project_key, capture_key)
    delete from originals using expired
    where (originals.project_key, originals.capture_key) = (expired.project_key, expired.capture_key)
  `;
}
