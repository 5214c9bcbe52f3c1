// Outages are also recognized by their message, because an error that comes from a worker thread has lost its code. The
// first patterns are Node's and the driver's, and the others are Postgres's.
const CAUSES =
  /^(?:(?:connect|read|write|getaddrinfo) (?:E[A-Z_]+|CONNECT(?:ION)?_[A-Z]+)\b|terminating connection (?:due to|because)|the database system is |sorry, too many clients)/;
const CODES = /^(?:57P0[123]|08...|53300|ECONNREFUSED|CONNECT(?:ION)?_[A-Z]+)$/;

/** Tells whether an error means that Postgres is unreachable, as opposed to something being wrong with the query. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return CAUSES.test(error.message) || ('code' in error && CODES.test(String(error.code))) || isOutage(error.cause);
}
