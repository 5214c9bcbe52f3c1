// Finds the entries that match an `endpoint:` filter. It uses the same code that names endpoints, so that the filter
// and the list of endpoints always agree.
import {
  type Condition,
  containing,
  type EndpointCondition,
  EndpointNames,
  namesEndpoint,
  operationOf,
  templateOf,
  tester,
} from '@harken/analyzer';
import { matches } from '../../platform/database/pattern-sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { extrasIfDeleted, summaryIn } from '../reading/body-summary.ts';
import { ownedBy, type Scope } from '../scope.ts';
import { payloadStart } from './sources.ts';

const BATCH = 1000;

type EndpointEntry = Parameters<EndpointNames['namesOf']>[0];

interface CandidateRow extends Omit<EndpointEntry, 'operation'> {
  captureKey: number;
  index: number;
  url: string;
  type: string | null;
  payload: string | null;
  extras: string | null;
}

interface CaptureEntries {
  readonly names: EndpointNames;
  /** The entries, grouped so that those in one group differ only in the ids in their paths. */
  readonly groups: Map<string, { call: EndpointEntry; indexes: number[] }>;
}

/**
 * Reads every entry whose address contains `addressPart`. Whether a path segment is a slug depends on the similar paths
 * around it, and those all contain `addressPart` too.
 */
async function readCandidates(
  sql: Transaction,
  scope: Scope,
  addressPart: string,
): Promise<Map<number, CaptureEntries>> {
  const captures = new Map<number, CaptureEntries>();
  const batches = sql<CandidateRow[]>`
    select capture_key as "captureKey", index, left(method, 20) as method, left(host, 100) as host, left(path, 500) as path,
      left(url, 2000) as url, left(request_type, 100) as type, ${extrasIfDeleted(sql)} as extras, ${payloadStart(sql)} as payload
    from entries e where ${ownedBy(sql, scope)} and ${matches(sql, sql`(left(host, 100) || path)`, containing(addressPart))}
  `.cursor(BATCH);
  for await (const rows of batches)
    for (const { captureKey, index, method, host, path, url, type, payload, extras } of rows) {
      const capture: CaptureEntries = captures.get(captureKey) ?? { names: new EndpointNames(), groups: new Map() };
      captures.set(captureKey, capture);
      const operation = operationOf(url, type, payload ?? '') ?? summaryIn(extras)?.operation;
      const key = `${method} ${host}${templateOf(path)} ${operation}`;
      const group = capture.groups.get(key);
      if (group) group.indexes.push(index);
      else {
        capture.names.see(host, path);
        capture.groups.set(key, { call: { method, host, path, operation }, indexes: [index] });
      }
    }
  return captures;
}

async function findEntries(
  sql: Transaction,
  scope: Scope,
  { name, addressPart }: EndpointCondition,
): Promise<EndpointCondition['found']> {
  const isWanted = tester(name);
  const found: { captureKeys: number[]; indexes: number[] } = { captureKeys: [], indexes: [] };
  for (const [captureKey, { names, groups }] of await readCandidates(sql, scope, addressPart))
    for (const { call, indexes } of groups.values())
      for (const index of names.namesOf(call).some(isWanted) ? indexes : []) {
        found.captureKeys.push(captureKey);
        found.indexes.push(index);
      }
  return found;
}

/**
 * Resolves each `endpoint:` term in a condition to its entries. Call this on a user's condition before passing it to
 * `conditionSql`.
 */
export async function withEndpoints(sql: Transaction, scope: Scope, condition: Condition): Promise<Condition> {
  if (!namesEndpoint(condition)) return condition;
  if (condition.type === 'endpoint')
    return { ...condition, found: condition.found ?? (await findEntries(sql, scope, condition)) };
  if ('condition' in condition)
    return { ...condition, condition: await withEndpoints(sql, scope, condition.condition) };
  if (!('conditions' in condition)) return condition;
  const conditions: Condition[] = [];
  for (const part of condition.conditions) conditions.push(await withEndpoints(sql, scope, part));
  return { ...condition, conditions };
}
