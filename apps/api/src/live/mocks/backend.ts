import type { JsonObject } from '@harken/analyzer';
import type { Expectation } from '@harken/analyzer/mock';
import type { getMockStatus } from '@harken/contract';
import type { z } from 'zod';
import type { Found, Question } from './received.ts';

export type Status = Pick<z.output<typeof getMockStatus.output>, 'reachable' | 'version' | 'capture' | 'notes'>;

/** A mock. Expectations and matchers are in MockServer's own format, with their secrets. */
export interface Backend {
  readonly kind: z.output<typeof getMockStatus.output>['backend'];
  readonly baseUrl: string;
  status(): Promise<Status>;
  /** Each takes the place of the one with its id, and those in `stale` go. */
  create(expectations: readonly Expectation[], stale?: readonly string[]): Promise<void>;
  /** In the order in which they are tried. Their responses may lack all but the status. */
  list(): Promise<Expectation[]>;
  find(id: string): Promise<Expectation | undefined>;
  remove(id: string): Promise<void>;
  received(question: Question): Promise<Found & { readonly note?: string }>;
  clear(matcher: JsonObject, type: 'ALL' | 'EXPECTATIONS' | 'LOG'): Promise<void>;
  reset(): Promise<void>;
}
