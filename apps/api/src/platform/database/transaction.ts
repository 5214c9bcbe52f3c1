import type postgres from 'postgres';

export type Transaction = postgres.TransactionSql;

/** A piece of SQL with its parameters, for use inside another query. */
export type Fragment = postgres.PendingQuery<postgres.Row[]>;
