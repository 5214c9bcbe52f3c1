import type { Decision, RecordingOptions, Stage } from '@harken/analyzer/recorder';
import type { Exchange } from './exchange.ts';
import type { Outbox } from './outbox.ts';

/** Where a proxy's traffic is recorded. */
export interface Sink {
  readonly options: RecordingOptions;
  readonly outbox: Outbox;
  /** Whether a breakpoint could pause an exchange there. */
  holdsAt(stage: Stage): boolean;
  /** Resolves when the exchange may go on, with any decision about it. */
  hold(exchange: Exchange, stage: Stage): Promise<Decision | undefined>;
}
