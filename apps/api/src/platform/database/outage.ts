// By message, since an error that comes back from a thread has lost its code. The second group is Postgres's own.
const CAUSES =
  /^(?:(?:connect|read|write|getaddrinfo) (?:E[A-Z_]+|CONNECT(?:ION)?_[A-Z]+)\b|terminating connection (?:due to|because)|the database system is |sorry, too many clients)/;
const CODES = /^(?:57P0[123]|08...|53300|ECONNREFUSED|CONNECT(?:ION)?_[A-Z]+)$/;

/** Whether an error means that Postgres is away, and not that something is wrong with the call. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return CAUSES.test(error.message) || ('code' in error && CODES.test(String(error.code))) || isOutage(error.cause);
}
