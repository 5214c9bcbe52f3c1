import type { Credential } from '../credentials.ts';

/** The service behind the bridge. */
export interface Backend {
  readonly credential: () => Promise<Credential>;
  /** Waits a while for files that are being read, and resolves to what an agent should know of those not read. */
  readonly settled: () => Promise<string[]>;
  /** What to add to a link into the dashboard. */
  readonly linkNote?: string;
  readonly close: () => void;
}
