import type postgres from 'postgres';

export type Transaction = postgres.TransactionSql;

/** A piece of SQL with its parameters, for use inside another query. */
export type Fragment = postgres.PendingQuery<postgres.Row[]>;

/** Changes settings until the transaction ends. JIT compilation is always turned off: it takes longer than our queries. */
export async function setLocally(sql: postgres.ISql, settings: Readonly<Record<string, string>> = {}): Promise<void> {
  const all = { jit: 'off', ...settings };
  await sql`select set_config(name, value, true) from unnest(${Object.keys(all)}::text[], ${Object.values(all)}::text[]) as _ (name, value)`;
}
