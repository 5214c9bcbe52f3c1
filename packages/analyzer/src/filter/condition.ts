// Defines the parsed form of a filter. Every key compiles to these few conditions, so an evaluator needs to support
// only them.
import type { SideName } from '../http/entry.ts';
import type { Pattern } from './pattern.ts';

/** A text field of an entry. `failure` is the transfer's error and the response's error message, joined by a colon. */
export type TextField =
  'url' | 'scheme' | 'host' | 'path' | 'method' | 'mimeType' | 'resourceType' | 'priority' | 'failure' | 'pageRef';
/** A numeric field of an entry. `wireSize` is `transferSize`, or `size` if that is unknown. */
export type NumberField = 'index' | 'status' | 'duration' | 'size' | 'wireSize' | 'startedAt';
export type Flag = 'failed' | 'fromCache' | 'thirdParty' | 'websocket';
export type Comparison = '=' | '<' | '<=' | '>' | '>=';

/** The English description of a filter term, and of its negation. */
export interface Sentence {
  readonly so: string;
  readonly notSo: string;
}

/** Matches the entries of an endpoint, by the name that it has in a list of endpoints. */
export interface EndpointCondition {
  readonly type: 'endpoint';
  readonly name: Pattern;
  /** Text that occurs in the host and path of every matching entry. */
  readonly addressPart: string;
  /**
   * The matching entries, as two parallel lists. SQL cannot compute endpoint names, so the service fills this in before
   * it runs the query.
   */
  readonly found?: { readonly captureKeys: readonly number[]; readonly indexes: readonly number[] };
}

/** A parsed filter. A comparison with an unknown number is false, so its negation is true. */
export type Condition =
  | { readonly type: 'and' | 'or'; readonly conditions: readonly Condition[] }
  | { readonly type: 'not'; readonly condition: Condition }
  /** Matches when its inner condition does. `reason` tells the user why an entry matched. */
  | { readonly type: 'reason'; readonly reason: string; readonly condition: Condition; readonly words?: Sentence }
  | { readonly type: 'text'; readonly field: TextField; readonly pattern: Pattern }
  | { readonly type: 'number'; readonly field: NumberField; readonly comparison: Comparison; readonly value: number }
  | { readonly type: 'unknown'; readonly field: NumberField }
  | { readonly type: 'flag'; readonly flag: Flag }
  | { readonly type: 'header'; readonly sides: readonly SideName[]; readonly name: Pattern; readonly value?: Pattern }
  | EndpointCondition
  | { readonly type: 'hasBody'; readonly side: SideName }
  | { readonly type: 'body'; readonly part: SideName | 'messages'; readonly pattern: Pattern };

export function allOf(...conditions: Condition[]): Condition {
  return { type: 'and', conditions };
}

export function anyOf(...conditions: Condition[]): Condition {
  return { type: 'or', conditions };
}

export function because(reason: string, condition: Condition): Condition {
  return { type: 'reason', reason, condition };
}

export interface Reason {
  readonly reason: string;
  /** The condition to test for this reason. It is absent if every matching entry has the reason. */
  readonly unlessCertain?: Condition;
}

/** Returns the innermost reasons for which an entry may match. */
export function reasonsOf(condition: Condition, certain = true): Reason[] {
  if (condition.type === 'and' || condition.type === 'or') {
    const stays = certain && (condition.type === 'and' || condition.conditions.length === 1);
    return condition.conditions.flatMap((part) => reasonsOf(part, stays));
  }
  if (condition.type !== 'reason') return [];
  const inner = reasonsOf(condition.condition, certain);
  return inner.length > 0
    ? inner
    : [{ reason: condition.reason, ...(!certain && { unlessCertain: condition.condition }) }];
}

/** Returns the sides whose bodies a condition searches. */
export function searchedSides(condition: Condition): SideName[] {
  if ('conditions' in condition) return [...new Set(condition.conditions.flatMap(searchedSides))];
  if ('condition' in condition) return searchedSides(condition.condition);
  return condition.type === 'body' && condition.part !== 'messages' ? [condition.part] : [];
}

export function namesEndpoint(condition: Condition): boolean {
  if ('conditions' in condition) return condition.conditions.some(namesEndpoint);
  return 'condition' in condition ? namesEndpoint(condition.condition) : condition.type === 'endpoint';
}
