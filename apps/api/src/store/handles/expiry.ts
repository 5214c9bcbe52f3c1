import type { Sql } from '../../platform/database/connect.ts';

export async function deleteExpiredOriginals(sql: Sql): Promise<void> {
  await sql`
    with expired as (delete from original_keys where expires_at <= now() returning project_key, capture_key)
    delete from originals using expired
    where (originals.project_key, originals.capture_key) = (expired.project_key, expired.capture_key)
  `;
}
