import type { JsonObject } from '@harken/analyzer';
import type { Expectation } from '@harken/analyzer/mock';
import type { getMockStatus } from '@harken/contract';
import type { z } from 'zod';
import type { Found, ReceivedQuery } from './received.ts';

export type Status = Pick<z.output<typeof getMockStatus.output>, 'reachable' | 'version' | 'capture' | 'notes'>;

/**
 * The interface of a mock, either the built-in one or an external MockServer. Expectations and matchers are in
 * MockServer's format, and are not redacted.
 */
export interface Backend {
  readonly kind: z.output<typeof getMockStatus.output>['backend'];
  readonly baseUrl: string;
  status(): Promise<Status>;
  /** Creates expectations, replacing any that have the same ids. The expectations in `stale` are removed. */
  create(expectations: readonly Expectation[], stale?: readonly string[]): Promise<void>;
  /** Lists the expectations in the order in which they are tried. A response may have only its status. */
  list(): Promise<Expectation[]>;
  find(id: string): Promise<Expectation | undefined>;
  remove(id: string): Promise<void>;
  received(question: ReceivedQuery): Promise<Found & { readonly note?: string }>;
  clear(matcher: JsonObject, type: 'ALL' | 'EXPECTATIONS' | 'LOG'): Promise<void>;
  reset(): Promise<void>;
}
