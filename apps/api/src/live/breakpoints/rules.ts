import { clip, parseFilter } from '@harken/analyzer';
import {
  addBreakpointRule,
  type BreakpointRule,
  listBreakpoints,
  type Pause,
  removeBreakpointRule,
  switchBreakpointRule,
} from '@harken/contract';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { ApiError, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findAndLockCapture, findCapture } from '../../store/captures/find.ts';
import { typedTextCleaner } from '../../store/captures/typed-text.ts';
import { entryOfRow } from '../../store/selecting/sources.ts';
import { requireAllowed } from '../action-limits/limits.ts';
import { awaitConfirmation, notifyRecorders } from '../recorders/commands.ts';
import { requireStarter } from '../recorders/status.ts';

const MAX_RULES = 20;
const TIMEOUT_MS = 120_000;

function findRules(sql: Transaction, where: Fragment): Promise<BreakpointRule[]> {
  return sql<BreakpointRule[]>`
    select r.id, c.id as capture, filter, stage, timeout, enabled from breakpoint_rules r join captures c on c.key = capture_key
    where ${where} order by r.created_at
  `;
}

/** Changes a recording's breakpoint rules, and waits until its recorders have confirmed the change. */
async function changeRules(
  context: ProjectContext,
  reference: string,
  change: (sql: Transaction, key: number) => Promise<BreakpointRule>,
): Promise<BreakpointRule> {
  const { key, rule } = await context.services.sql.begin(async (sql) => {
    const capture = await findAndLockCapture(sql, context, reference);
    requireStarter(context, capture);
    const [isOpen] = await sql`select from recordings where capture_key = ${capture.key}`;
    if (!isOpen) throw new ApiError(409, 'recording_closed', 'Breakpoints need an open recording. Start one first.');
    if (capture.source === 'browser')
      throw new ApiError(
        409,
        'no_breakpoints',
        'The extension cannot pause a request. Record through the proxy for that.',
      );
    const changed = await change(sql, capture.key);
    await notifyRecorders(sql, capture.key);
    return { key: capture.key, rule: changed };
  });
  context.auditIds(rule.id);
  await awaitConfirmation(context.services.sql, key);
  return rule;
}

async function changeRule(
  context: ProjectContext,
  id: string,
  change: (sql: Transaction, rule: BreakpointRule) => Promise<BreakpointRule>,
): Promise<BreakpointRule> {
  const [rule] = await readTraffic(context, (sql) =>
    findRules(sql, sql`r.project_key = ${context.project.key} and r.id = ${id}`),
  );
  if (!rule)
    throw new ApiError(404, 'rule_not_found', 'No breakpoint rule has that id. Rules end with their recording.');
  return changeRules(context, rule.capture, (sql) => change(sql, rule));
}

const add = handle(
  addBreakpointRule,
  async ({ capture = 'live', filter, stage = 'request', timeout = TIMEOUT_MS }, context) => {
    const { services, project } = context;
    const handleKey = await services.keys.handleKey(project.key);
    // A secret in the filter is replaced by its handle. That still matches, because the filter runs on redacted
    // traffic.
    const cleaned = await readTraffic(context, async (sql) => {
      const text = (
        await typedTextCleaner(sql, context, await findCapture(sql, context, capture), handleKey, [filter])
      )(filter);
      parseFilter(text);
      return text;
    });
    await requireAllowed(context, 'intercept');
    return changeRules(context, capture, async (sql, key) => {
      if ((await findRules(sql, sql`capture_key = ${key}`)).length >= MAX_RULES)
        throw new ApiError(422, 'too_many', `A recording has at most ${MAX_RULES} breakpoint rules. Remove one first.`);
      const [{ id }] = await sql<[{ id: string }]>`
      insert into breakpoint_rules (project_key, capture_key, filter, stage, timeout) values (${project.key}, ${key}, ${cleaned}, ${stage}, ${timeout}) returning id
    `;
      return onlyRow(await findRules(sql, sql`r.id = ${id}`));
    });
  },
);

const toggle = handle(switchBreakpointRule, ({ id, enabled }, context) =>
  changeRule(
    context,
    id,
    async (sql, rule) => (
      await sql`update breakpoint_rules set enabled = ${enabled} where id = ${id}`, { ...rule, enabled }
    ),
  ),
);

const remove = handle(removeBreakpointRule, ({ id }, context) =>
  changeRule(context, id, async (sql, rule) => (await sql`delete from breakpoint_rules where id = ${id}`, rule)),
);

const list = handle(listBreakpoints, (input, context) =>
  readTraffic(context, async (sql) => {
    const only = input.capture === undefined ? undefined : await findCapture(sql, context, input.capture);
    const among = sql`c.project_key = ${context.project.key} and ${only ? sql`c.key = ${only.key}` : sql`true`}`;
    const rules = await findRules(sql, among);
    const rows = await sql<(Omit<Pause, 'endsAt'> & { endsAt: Date })[]>`
      select p.id, c.id as capture, p.index, stage, ends_at as "endsAt", left(method, 20) as method, left(url, 2100) as url, status
      from pauses p join captures c on c.key = p.capture_key
      cross join lateral ${entryOfRow(sql, 'p')}
      where ${among} and decision is null and ends_at > now() order by ends_at, p.index
    `;
    const paused = rows.map((row) => ({
      ...row,
      url: clip(row.url, context.channel === 'mcp' ? 200 : 2000),
      endsAt: row.endsAt.toISOString(),
    }));
    const most = Math.max(rules.length, paused.length);
    return largestThatFits(budgetOf(context), most, (count) => ({
      rules: rules.slice(0, count),
      paused: paused.slice(0, count),
      notes: notesOf(
        count < most &&
          `There are ${rules.length} rules and ${paused.length} pauses; these are the first. Name a capture, or resume some.`,
      ),
    }));
  }),
);

export const ruleHandlers: readonly Handler[] = [add, toggle, remove, list];
