import type { ReactNode } from 'react';

/** Shows a status code. It is red whenever there is an error, because a transfer can fail after a successful status. */
export function Status({ status, error, pending }: { status: number; error?: string; pending?: boolean }): ReactNode {
  const tone =
    error || status >= 500 ? 'bad' : status >= 400 ? 'warn' : status >= 200 && status < 300 ? 'good' : 'plain';
  return (
    <span className={`status ${tone}`} title={error}>
      {status || (error ? 'failed' : pending ? 'open' : 'none')}
    </span>
  );
}
