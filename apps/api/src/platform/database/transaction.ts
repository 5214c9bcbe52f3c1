import type postgres from 'postgres';

export type Transaction = postgres.TransactionSql;

/** A piece of SQL with its parameters, to be put inside another. */
export type Fragment = postgres.PendingQuery<postgres.Row[]>;
