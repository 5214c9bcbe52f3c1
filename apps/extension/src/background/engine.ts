import type { BrowserName, Outcome } from '@harken/contract';
import type { Tab } from './connected-tabs.ts';

/** What differs between Chrome and Firefox. */
export interface Engine {
  readonly name: BrowserName;
  /** Begins to watch a tab's network and console. */
  readonly attach: (tab: Tab) => Promise<void>;
  readonly detach: (tabId: number) => Promise<void>;
  /** It must begin the script in time and in a page of that origin, or not at all. A dialog can hold it up. */
  readonly evaluate: (tab: Tab, origin: string, expression: string, timeout: number) => Promise<Outcome>;
  /** From now on, it asks `mayLoad` before the tab requests a page. */
  readonly guard: (tab: Tab) => Promise<void>;
  /** Throws a `LeavingError` if it knows that the step would leave the origins that are allowed. */
  readonly traverse: (tab: Tab, step: 1 | -1) => Promise<void>;
}

export let engine: Engine;

export function setEngine(chosen: Engine): void {
  engine = chosen;
}
