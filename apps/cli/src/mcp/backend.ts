import type { Credential } from '../credentials.ts';

/** The service to which the stdio bridge relays messages. */
export interface Backend {
  readonly credential: () => Promise<Credential>;
  /** Waits briefly for files that are still being imported, and returns notes about those that were not. */
  readonly settled: () => Promise<string[]>;
  /** A note to add whenever an answer has a link to the dashboard. */
  readonly linkNote?: string;
  readonly close: () => void;
}
