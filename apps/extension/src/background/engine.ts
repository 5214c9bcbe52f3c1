import type { BrowserName, Outcome } from '@harken/contract';
import type { Tab } from '../connection/connected-tabs.ts';

/** The operations that are implemented differently in Chrome and Firefox. */
export interface Engine {
  readonly name: BrowserName;
  /** Starts watching a tab's network traffic and console. */
  readonly attach: (tab: Tab) => Promise<void>;
  readonly detach: (tabId: number) => Promise<void>;
  /**
   * Evaluates a script. It must start the script before the timeout and only in a page of `origin`, or not at all. An
   * open dialog can delay the start.
   */
  readonly evaluate: (tab: Tab, origin: string, expression: string, timeout: number) => Promise<Outcome>;
  /** After this call, the engine calls `mayLoad` before the tab requests any page. */
  readonly guard: (tab: Tab) => Promise<void>;
  /** Goes back or forward. Throws a `LeavingError` if the engine knows that this would leave the allowed origins. */
  readonly traverse: (tab: Tab, step: 1 | -1) => Promise<void>;
}

export let engine: Engine;

export function setEngine(chosen: Engine): void {
  engine = chosen;
}
