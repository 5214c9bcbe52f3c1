import type { Logged, Picked } from '@harken/contract';
import { persisted } from './session-storage.ts';

export interface Tab {
  readonly tabId: number;
  /** Its id in the service, which says nothing of the browser's other tabs. */
  readonly target: string;
  title: string;
  url: string;
  /** The origin in which the person has allowed scripts. */
  scriptsFor?: string;
  /** The origin in which the person connected it. */
  readonly origin: string;
  /** The person lets commands take it to other origins. */
  mayLeave?: boolean;
  /** A command has acted on it, and the person has not since. Where its page goes next is then the command's doing. */
  isSteered?: boolean;
  lastNumber: number;
  /** Not yet acknowledged by the service. */
  console: Logged[];
  selections: Picked[];
}

/** By the browser's id. */
export const tabs: Record<number, Tab> = persisted('tabs', {});

export const connectedTabs = (): Tab[] => Object.values(tabs);
