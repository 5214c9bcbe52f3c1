// Translates a filter into a SQL condition on `entries e`. The analyzer's `rowTest` evaluates the same filter in
// memory, and the two must agree.
import type { Comparison, Condition, Flag, NumberField, TextField } from '@harken/analyzer';
import { contentMatches, matches } from '../../platform/database/pattern-sql.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { ownedBy, type Scope } from '../scope.ts';

const COLUMNS: Record<TextField | NumberField | Flag, string> = {
  url: 'e.url',
  scheme: 'e.scheme',
  host: 'e.host',
  path: 'e.path',
  method: 'e.method',
  mimeType: 'e.response_type',
  resourceType: 'e.resource_type',
  priority: 'e.priority',
  pageRef: 'e.page_ref',
  failure: `concat_ws(': ', e.error, e.failure_message)`,
  index: 'e.index',
  status: 'e.status',
  duration: 'e.duration',
  size: 'e.size',
  wireSize: 'coalesce(e.transfer_size, e.size)',
  startedAt: 'e.started_at',
  failed: 'e.failed',
  fromCache: 'e.from_cache',
  thirdParty: 'e.third_party',
  websocket: 'e.websocket',
};

const OPERATORS: Record<Comparison, string> = { '=': '=', '<': '<', '<=': '<=', '>': '>', '>=': '>=' };

/**
 * Returns SQL that tells whether the row of `table` with this `id` passes a test. For a scope, it tests all of the
 * table's rows once and hashes the ids that pass. `is true` stops the planner from turning that into a join, which can
 * be quadratic on a capture without statistics. For `few` entries, it looks up each row instead.
 */
function refersTo(sql: Transaction, scope: Scope | 'few', table: string, id: Fragment, test: Fragment): Fragment {
  const key = sql(table === 'messages' ? 'index' : 'id');
  if (scope === 'few') {
    return sql`exists (
      select from ${sql(table)} t where (t.project_key, t.capture_key, t.${key}) = (e.project_key, e.capture_key, ${id}) and ${test} offset 0
    )`;
  }
  return sql`(${id} is not null and ((e.capture_key::bigint << 32 | ${id}) in (
    select t.capture_key::bigint << 32 | t.${key} from ${sql(table)} t where ${ownedBy(sql, scope)} and ${test}
  )) is true)`;
}

export function conditionSql(sql: Transaction, condition: Condition, scope: Scope | 'few'): Fragment {
  const inner = (part: Condition): Fragment => conditionSql(sql, part, scope);
  switch (condition.type) {
    case 'and':
      return sql`(${condition.conditions.reduce((all, part) => sql`${all} and ${inner(part)}`, sql`true`)})`;
    case 'or':
      return sql`(${condition.conditions.reduce((any, part) => sql`${any} or ${inner(part)}`, sql`false`)})`;
    case 'not':
      return sql`(${inner(condition.condition)} is not true)`;
    case 'reason':
      return inner(condition.condition);
    case 'text':
      return matches(sql, sql`${sql.unsafe(COLUMNS[condition.field])}`, condition.pattern);
    case 'number':
      return sql`(${sql.unsafe(`${COLUMNS[condition.field]} ${OPERATORS[condition.comparison]}`)} ${condition.value}::float8)`;
    case 'unknown':
      return sql`(${sql.unsafe(COLUMNS[condition.field])} is null)`;
    case 'flag':
      return sql`${sql.unsafe(COLUMNS[condition.flag])}`;
    case 'header': {
      const { sides, name, value } = condition;
      const ids = sql.unsafe(sides.map((side) => `e.${side}_headers`).join(' || '));
      const test = sql`${matches(sql, sql`name`, name)} and ${value ? matches(sql, sql`value`, value) : sql`true`}`;
      return sql`exists (select from unnest(${ids}) header where ${refersTo(sql, scope, 'headers', sql`header`, test)})`;
    }
    case 'endpoint': {
      if (!condition.found) throw new Error('A condition on endpoints must go through `withEndpoints` first.');
      const { captureKeys, indexes } = condition.found;
      return sql`(((e.capture_key::bigint << 32 | e.index) in (
        select capture::bigint << 32 | found from unnest(${captureKeys}::int[], ${indexes}::int[]) wanted (capture, found)
      )) is true)`;
    }
    case 'hasBody':
      return sql`(e.${sql(`${condition.side}_state`)} in ('text', 'binary', 'too large', 'deleted'))`;
    default: {
      const test = contentMatches(sql, condition.pattern);
      if (condition.part === 'messages')
        return sql`(e.message_count > 0 and ${refersTo(sql, scope, 'messages', sql`e.index`, test)})`;
      return refersTo(sql, scope, 'bodies', sql`e.${sql(`${condition.part}_body`)}`, test);
    }
  }
}
