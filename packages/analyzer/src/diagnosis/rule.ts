import type { Facts } from '../secrets/handles.ts';
import type { Call } from './call.ts';
import type { Verdict } from './finding.ts';
import type { History } from './history.ts';
import type { Memory } from './memory.ts';

/** What a rule suspects of a group of requests. */
export interface Suspicion {
  /** Requests that show the cause and did nothing wrong themselves, such as the one that set a cookie. */
  readonly evidence?: readonly (number | undefined)[];
  /** Requests that these may only follow from. If a more specific rule explained one, these join its finding. */
  readonly effectOf?: readonly number[];
  /** It is judged after the rule's other groups, which may know more of the same requests. */
  readonly isFallback?: boolean;
  /**
   * Called at the end, with the group's requests that no more specific rule explained; there is at least one. Without
   * a verdict they are left to the rules that follow.
   */
  readonly judge: (subjects: readonly number[]) => Verdict | undefined;
}

export interface Desk {
  /** What came before the call that is being seen. In `judge`, all that happened. */
  readonly history: History;
  readonly factsOf: (handle: string) => Facts | undefined;
  readonly remember: <Value>(window?: number) => Memory<Value>;
  /**
   * Adds requests to the group under `key`. `suspect` is called for its first. If another rule explains that one, it is
   * called at the end for the first that is left, so it must not read a body.
   */
  readonly report: (key: string, subjects: readonly number[], suspect: () => Suspicion) => void;
}

export interface Rule {
  readonly name: string;
  readonly summary: string;
  /**
   * Within a severity, findings rank by this. 0 and 1 name a cause, 2 a kind of failure, 3 a bare one, 4 an exposure
   * and 5 a waste.
   */
  readonly tier: 0 | 1 | 2 | 3 | 4 | 5;
  /** A request is explained once in each aspect. Most rules are about how it went. */
  readonly aspect?: 'bytes' | 'caching' | 'exposure' | 'transport';
  readonly quiet?: true;
  /** Gives the function that sees each call, in time order. */
  readonly watch: (desk: Desk) => (call: Call) => void;
}
