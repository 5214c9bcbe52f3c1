import type { Decision, RecordingOptions, Stage } from '@harken/analyzer/recorder';
import type { Exchange } from './exchange.ts';
import type { Outbox } from './outbox.ts';

/** The destination of a proxy's recorded traffic. */
export interface Sink {
  readonly options: RecordingOptions;
  readonly outbox: Outbox;
  /** Tells whether a breakpoint rule could pause an exchange at this stage. */
  holdsAt(stage: Stage): boolean;
  /** Resolves when the exchange may continue, with the decision about it if there is one. */
  hold(exchange: Exchange, stage: Stage): Promise<Decision | undefined>;
}
