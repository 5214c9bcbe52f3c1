import { type DestinationStream, type Logger, type LoggerOptions, pino } from 'pino';

export type Log = Logger;

const SAFE_FIELDS = new Set(['code', 'syscall', 'routine', 'table_name', 'column_name', 'constraint_name']);

/**
 * Describes an error for the log by its type and stack, and never by its message. Postgres, drizzle and `JSON.parse`
 * all quote the values that they were given, which may be secrets.
 */
export function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const stack = error.stack ?? '';
  const frames = stack.slice(Math.max(stack.indexOf(error.message), 0) + error.message.length).split('\n');
  return {
    type: error.name,
    ...Object.fromEntries(Object.entries(error).filter(([name]) => SAFE_FIELDS.has(name))),
    at: frames.filter((line) => line.startsWith('    at ')).map((line) => line.slice('    at '.length)),
    ...(error.cause !== undefined && depth < 3 && { cause: describeError(error.cause, depth + 1) }),
  };
}

/** Creates the log. Log an error as `log.error({ error }, 'what was being done')`. */
export function createLog(level: string, destination: DestinationStream, hooks: LoggerOptions['hooks'] = {}): Log {
  return pino(
    {
      level,
      hooks,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describeError, err: describeError },
    },
    destination,
  );
}
