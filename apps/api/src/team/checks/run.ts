import { type CheckItem, changeItems, partialItems } from '@harken/analyzer/compare';
import { type Check, type CheckConfig, runCheck } from '@harken/contract';
import { partialNotes } from '../../analysis/compare/runs.ts';
import { COMPARE_WORKER } from '../../analysis/compare/worker.ts';
import { ensureDiagnosed } from '../../analysis/findings/diagnoses.ts';
import { expectedErrors } from '../../analysis/problems/of-findings.ts';
import { ApiError, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { memberOf, onBehalfOf } from '../../operation/shares.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import {
  findAndLockCapture,
  findCapture,
  requireClosed,
  requireId,
  type StoredCapture,
} from '../../store/captures/find.ts';
import { typedTextCleaner } from '../../store/captures/typed-text.ts';
import { enqueue, ITEMS_SENT, messageOf, slackCode } from '../../store/captures/webhook-messages.ts';
import { applyBudget } from './budgets.ts';
import {
  accept,
  findCheck,
  keepCheck,
  type Report,
  requireRead,
  type Suite,
  showCheck,
  withAccepted,
} from './store.ts';

interface Baseline {
  readonly capture: StoredCapture;
  readonly source: Report['source'];
}

/**
 * Finds the baseline: the pinned capture, or else the newest passing run on `branch`. Only this check's own setting
 * decides the default branch. So a branch cannot become everyone's baseline by calling itself the default.
 */
async function findBaseline(
  sql: Transaction,
  context: ProjectContext,
  head: StoredCapture,
  { repository, name }: Suite,
  branch: string,
): Promise<Baseline | 'deleted' | undefined> {
  const [pinned] = await sql<{ id: string | null }[]>`
    select id from baselines b left join captures c on c.key = capture_key
    where b.project_key = ${head.projectKey} and b.name = ${name} and repository in (${repository}, '') order by repository desc limit 1
  `;
  if (pinned) return pinned.id ? { capture: await findCapture(sql, context, pinned.id), source: 'pinned' } : 'deleted';
  const [passed] = await sql<{ id: string }[]>`
    select id from checks k join captures c on c.key = capture_key
    where (k.project_key, repository, k.name) = (${head.projectKey}, ${repository}, ${name}) and verdict = 'passed'
      and branch = ${branch} and not partial and c.key <> ${head.key}
    order by c.created_at desc, c.key desc limit 1
  `;
  return passed && { capture: await findCapture(sql, context, passed.id), source: 'default branch' };
}

async function compareWith(
  context: ProjectContext,
  base: StoredCapture,
  head: StoredCapture,
  config: CheckConfig,
): Promise<{ items: CheckItem[]; notes: string[] }> {
  const runs = { base: { capture: base }, head: { capture: head } };
  await Promise.all([base, head].map((capture) => ensureDiagnosed(context.services, capture, memberOf(context))));
  const comparison = await context.services.workers.run(
    COMPARE_WORKER,
    'captures',
    { runs, options: config, withFindings: true },
    onBehalfOf(context),
  );
  const expected = await readTraffic(context, (sql) => expectedErrors(sql, head));
  return {
    items: changeItems(comparison, config.failOn, expected),
    notes: [...partialNotes(runs), ...comparison.notes],
  };
}

function withoutBaseline(isDeleted: boolean, defaultBranch: string): { items: CheckItem[]; notes: string[] } {
  if (!isDeleted) {
    const note = `There is no baseline yet, so only the budgets apply. The first check that passes on ${defaultBranch} is the baseline for later ones.`;
    return { items: [], notes: [note] };
  }
  const detail =
    "The pinned baseline was deleted, so nothing was compared. Pin another capture, or remove the pin in the project's settings.";
  return { items: [{ outcome: 'failed', kind: 'capture', subject: 'baseline', detail }], notes: [] };
}

async function announce(
  sql: Transaction,
  context: ProjectContext,
  capture: StoredCapture,
  check: Check,
): Promise<void> {
  const [source] = await sql<
    { branch: string | null; commit: string | null }[]
  >`select branch, commit from captures where key = ${capture.key}`;
  const failed = check.items.filter(({ outcome }) => outcome === 'failed');
  const { url, repository, name, runUrl } = check;
  const body = messageOf(
    'check.failed',
    `The check ${slackCode(name)} failed${source?.branch ? ` on ${slackCode(source.branch)}` : ''}:`,
    failed.map(({ subject, detail }) => `${subject}: ${detail}`),
    {
      project: context.project.name,
      capture: capture.id,
      url,
      repository,
      name,
      ...source,
      runUrl,
      total: failed.length,
      failures: failed.slice(0, ITEMS_SENT).map(({ kind, subject, detail }) => ({ kind, subject, detail })),
    },
  );
  await enqueue(sql, capture, 'check.failed', body);
}

export const run: Handler = handle(runCheck, async (input, context) => {
  requireRead(context);
  requireId(input.capture, 'A check');
  const { services, project, person } = context;
  const { config = {}, repository = '', actor = '', runUrl = '' } = input;
  const { budgets = [], defaultBranch = 'main' } = config;
  const key = await services.keys.handleKey(project.key);
  const { head, suite, found, clean } = await readTraffic(context, async (sql) => {
    const head = await findCapture(sql, context, input.capture);
    requireClosed(head, 'A check');
    if (head.entryCount === 0)
      throw new ApiError(
        422,
        'empty_capture',
        'The capture has no requests, so there is nothing to check. Make sure that the recording ran and was stopped.',
      );
    const typed = [repository, actor, runUrl, ...budgets.flatMap(({ name = '', filter = '' }) => [name, filter])];
    const clean = await typedTextCleaner(sql, context, head, key, typed);
    const suite = { repository: clean(repository), name: head.name };
    const given = input.baseline === undefined ? undefined : await findCapture(sql, context, input.baseline);
    if (given) requireClosed(given, 'A check');
    if (given?.key === head.key)
      throw new ApiError(
        422,
        'same_capture',
        'The baseline is the capture that is being checked, which is now the newest of its name. Give the id of the baseline.',
      );
    const found: Baseline | 'deleted' | undefined = given
      ? { capture: given, source: 'given' }
      : await findBaseline(sql, context, head, suite, defaultBranch);
    return { head, suite, found, clean };
  });

  const baseline = found === 'deleted' ? undefined : found;
  const { items, notes } = baseline
    ? await compareWith(context, baseline.capture, head, config)
    : withoutBaseline(found === 'deleted', defaultBranch);
  items.unshift(...partialItems(head.partial));
  for (const budget of budgets)
    items.push(
      ...(await applyBudget(context, head, budget, {
        ...budget,
        name: budget.name && clean(budget.name),
        filter: budget.filter && clean(budget.filter),
      })),
    );

  return services.sql.begin(async (sql) => {
    await findAndLockCapture(sql, context, head.id);
    const earlier = await findCheck(sql, head);
    let settled = await withAccepted(sql, project.key, suite, items);
    if (input.accept) {
      await accept(sql, project.key, suite, settled, actor ? `${person.email}, for ${clean(actor)}` : person.email);
      settled = await withAccepted(sql, project.key, suite, settled);
    }
    const report = {
      items: settled,
      notes,
      reportOnly: config.reportOnly ?? false,
      source: baseline?.source,
      hostMap: config.hostMap,
      runUrl: clean(runUrl) || undefined,
    };
    await keepCheck(sql, head, { ...suite, baselineKey: baseline?.capture.key ?? null, defaultBranch, report });
    const check = await showCheck(sql, context, head);
    // Send the webhook only for the first failure, so that a retried call does not send it twice.
    if (check.verdict === 'failed' && !earlier?.report.items.some(({ outcome }) => outcome === 'failed'))
      await announce(sql, context, head, check);
    return check;
  });
});
