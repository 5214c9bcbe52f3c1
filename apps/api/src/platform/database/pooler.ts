import { onlyRow } from './columns.ts';
import { type Connection, connect, type Sql } from './connect.ts';

async function backendOf(sql: Sql): Promise<number> {
  return onlyRow(await sql<{ pid: number }[]>`select pg_backend_pid() as pid`).pid;
}

/**
 * Returns whether a pooler, such as PgBouncer in transaction mode, shares server connections between clients. Two
 * clients then meet the same backend, or one client meets several, in whichever order the pooler hands them out.
 */
export async function sharesConnections(connection: Connection): Promise<boolean> {
  const options = { max: 1, prepare: false, fetch_types: false };
  const [one, other] = [connect(connection, options), connect(connection, options)];
  try {
    const [first, others] = [await backendOf(one), await backendOf(other)];
    return first === others || (await backendOf(one)) !== first || (await backendOf(one)) !== first;
  } finally {
    await Promise.all([one.end({ timeout: 1 }), other.end({ timeout: 1 })]);
  }
}
