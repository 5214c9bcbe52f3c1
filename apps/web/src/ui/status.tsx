import type { ReactNode } from 'react';

interface StatusProps {
  readonly status: number;
  readonly error?: string;
  readonly pending?: boolean;
  /** True if an error here does not count as a failure, as with a browser's own requests. */
  readonly isMuted?: boolean;
}

/** Shows a status code. It is red whenever there is an error, because a transfer can fail after a successful status. */
export function Status({ status, error, pending, isMuted }: StatusProps): ReactNode {
  const alarm = error || status >= 500 ? 'bad' : status >= 400 && 'warn';
  const tone = alarm ? (isMuted ? 'plain' : alarm) : status >= 200 && status < 300 ? 'good' : 'plain';
  return (
    <span className={`status ${tone}`} title={error}>
      {status || (error ? 'failed' : pending ? 'open' : 'none')}
    </span>
  );
}
