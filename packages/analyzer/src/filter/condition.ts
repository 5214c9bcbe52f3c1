// What a filter means. Keys compile to these few forms, which are all that an evaluator has to know.
import type { SideName } from '../entry.ts';
import type { Pattern } from './pattern.ts';

/** `failure` is the transfer's error and the response's message, with a colon between. */
export type TextField =
  'url' | 'scheme' | 'host' | 'path' | 'method' | 'mimeType' | 'resourceType' | 'priority' | 'failure' | 'pageRef';
/** `wireSize` is `transferSize`, or `size` where that is unknown. */
export type NumberField = 'index' | 'status' | 'duration' | 'size' | 'wireSize' | 'startedAt';
export type Flag = 'failed' | 'fromCache' | 'thirdParty' | 'websocket';
export type Comparison = '=' | '<' | '<=' | '>' | '>=';

/** A term of a filter in English, and its negation. */
export interface Sentence {
  readonly so: string;
  readonly notSo: string;
}

/** The requests of an endpoint, by the name that a list of endpoints gives it. */
export interface EndpointCondition {
  readonly type: 'endpoint';
  readonly name: Pattern;
  /** Text that the host and path of every match have. */
  readonly addressPart: string;
  /** SQL cannot work out a name, so the service finds the matching entries first. The two lists go together. */
  readonly found?: { readonly captureKeys: readonly number[]; readonly indexes: readonly number[] };
}

/** A comparison with an unknown number is false, so its negation is true. */
export type Condition =
  | { readonly type: 'and' | 'or'; readonly conditions: readonly Condition[] }
  | { readonly type: 'not'; readonly condition: Condition }
  /** Means its condition, and says in a user's words why a row matched. */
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
  /** Absent when every matching row has this reason. */
  readonly unlessCertain?: Condition;
}

/** The innermost reasons that a matching row may have. */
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

/** The sides whose bodies a condition searches. */
export function searchedSides(condition: Condition): SideName[] {
  if ('conditions' in condition) return [...new Set(condition.conditions.flatMap(searchedSides))];
  if ('condition' in condition) return searchedSides(condition.condition);
  return condition.type === 'body' && condition.part !== 'messages' ? [condition.part] : [];
}

export function namesEndpoint(condition: Condition): boolean {
  if ('conditions' in condition) return condition.conditions.some(namesEndpoint);
  return 'condition' in condition ? namesEndpoint(condition.condition) : condition.type === 'endpoint';
}
