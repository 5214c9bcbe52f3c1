import { clip, hasContent, rounded } from '@harken/analyzer';
import { RECORDING_DEFAULTS } from '@harken/analyzer/recorder';
import type { ReplayResult } from '@harken/contract';
import { COMPARE_WORKER } from '../../analysis/compare/worker.ts';
import { trustOf } from '../../identity/projects/trust.ts';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { findCapture, requireId, type StoredCapture } from '../../store/captures/find.ts';
import { captureUrl } from '../../store/captures/links.ts';
import { findEntryRow } from '../../store/reading/load.ts';
import { askApproval, awaitingAnswer, editLines } from '../action-limits/ask-approval.ts';
import { enforceReplayRate, requireAllowed, requireHost } from '../action-limits/limits.ts';
import { openRecording } from '../recorders/open.ts';
import { changeRecording } from '../recorders/writer.ts';
import { editsOf, findOriginals, planSteps, type ReplayInput, type Step } from './plan.ts';

const SAFE = /^(?:GET|HEAD|OPTIONS)$/;
const OVERRIDES_METHOD = /^x-(?:http-)?method(?:-override)?$/i;
const DIFFERENCES_SHOWN = 20;
const VALUE_LENGTHS = { mcp: 120, rest: 2000 };

function isUnsafe({ edited: { method, url, request } }: Step): boolean {
  return (
    !SAFE.test(method) || /[?&]_method=/.test(url) || request.headers.some(({ name }) => OVERRIDES_METHOD.test(name))
  );
}

/** Describes a step for the approval page. The dashboard turns "request N" in this line into a link. */
function sendingLine({ recorded, edited: { method, url, request } }: Step): string {
  const overrides = request.headers
    .filter(({ name }) => OVERRIDES_METHOD.test(name))
    .map(({ name, value }) => `, with ${name}: ${value}`);
  const body = hasContent(request.body) && request.body === recorded.request.body ? ', with its recorded body' : '';
  return `Send request ${recorded.index}: ${method} ${url}${overrides.join('')}${body}`;
}

async function answerOf(context: ProjectContext, capture: StoredCapture, id: string): Promise<ReplayResult> {
  const [row] = await context.services.sql<
    { state: string; outcome: string | null; answer: string | null; isOver: boolean }[]
  >`
    select state, outcome, answer, expires_at <= now() as "isOver" from approvals
    where id = ${id} and capture_key = ${capture.key} and action = 'replay' and person_id = ${context.person.id}
  `;
  if (!row)
    throw new ApiError(404, 'approval_not_found', 'You have no replay of this capture with that `approval` id.');
  if (row.answer) return JSON.parse(row.answer) as ReplayResult;
  if (row.state === 'running' || (row.state === 'waiting' && !row.isOver)) {
    const waiting = { capture: capture.id, ...awaitingAnswer(context, id, 'replay') };
    return row.state === 'running'
      ? { ...waiting, notes: ['It was approved, and is being sent. Ask again in a moment.'] }
      : waiting;
  }
  throw new ApiError(
    409,
    'not_approved',
    row.outcome ?? 'Nobody approved it in time, and nothing was sent. Ask again without `approval`.',
  );
}

async function resultsOf(
  context: ProjectContext,
  source: StoredCapture,
  id: string,
  sent: (Step | undefined)[],
): Promise<NonNullable<ReplayResult['results']>> {
  const length = VALUE_LENGTHS[context.channel];
  const results: NonNullable<ReplayResult['results']> = [];
  for (const [index, step] of sent.entries()) {
    if (!step) continue;
    const { capture, row } = await readTraffic(context, async (sql) => {
      const capture = await findCapture(sql, context, id);
      return { capture, row: await findEntryRow(sql, capture, index) };
    });
    const task = {
      base: { capture: source, index: step.recorded.index },
      head: { capture, index },
      offset: 0,
      limit: DIFFERENCES_SHOWN,
      outcomesOnly: true,
    };
    const { total, items, unseen } = await context.services.workers.run(COMPARE_WORKER, 'requests', task, {
      signal: context.signal,
      // The requests were already sent, so this step must not be refused.
      requester: { projectKey: context.project.key },
    });
    results.push({
      index,
      method: row.method,
      url: clip(row.url, length),
      status: row.status,
      duration: rounded(row.duration),
      error: row.error ?? undefined,
      originalIndex: step.recorded.index,
      originalStatus: step.recorded.status,
      differences: items.map((item) => ({
        ...item,
        base: item.base && clip(item.base, length),
        head: item.head && clip(item.head, length),
      })),
      differenceCount: total,
      bodyCompared: !unseen.includes('response'),
    });
  }
  return results;
}

export async function replay(context: ProjectContext, input: ReplayInput, isApproved = false): Promise<ReplayResult> {
  requireId(input.capture, 'A replay');
  const source = await readTraffic(context, (sql) => findCapture(sql, context, input.capture));
  if (input.approval) return answerOf(context, source, input.approval);
  const limits = await requireAllowed(context, 'replay');
  const { steps, originals } = await readTraffic(context, async (sql) => {
    const steps = await planSteps(sql, source, input);
    return { steps, originals: await findOriginals(sql, context, source, steps) };
  });
  for (const { edited } of steps) requireHost(limits, edited.url);
  if (context.tokenId && !limits.waiveApproval && !isApproved && (steps.length > 1 || steps.some(isUnsafe))) {
    const lines = [
      ...steps.map(sendingLine),
      ...editLines({ ...editsOf(input), method: undefined, url: undefined, origin: undefined }).map((line) =>
        input.editIndex === undefined ? line : `In request ${input.editIndex}: ${line}`,
      ),
      ...(input.followRedirects ? ['Follow redirects'] : []),
    ];
    return { capture: source.id, ...(await askApproval(context, source, 'replay', input, lines)) };
  }

  await enforceReplayRate(context, steps.length);
  // Load the HTTP client on first use. It is large, and most installations never replay.
  const { Sender, REPLAY_MS } = await import('./send.ts');
  const trust = await trustOf(context.services, context.project.key);
  const { id, key } = await openRecording(context, {
    name: clip(`replay of ${source.name}`, 199),
    source: 'replay',
    options: RECORDING_DEFAULTS,
    duration: 3 * REPLAY_MS,
    // If the replay kept originals, each replay would extend the life of the restored secrets by another 7 days.
    keepOriginals: false,
  });
  const sender = new Sender(context, {
    source,
    key,
    limits,
    trust,
    originals,
    followRedirects: input.followRedirects ?? false,
  });
  await sender.run(steps).finally(() => changeRecording(context.services, key, { type: 'close' }));

  const results = await resultsOf(context, source, id, sender.sent);
  const uncompared = results.filter(({ bodyCompared }) => !bodyCompared).map(({ originalIndex }) => originalIndex);
  const answer = (listed: number, differences: number): ReplayResult => ({
    capture: id,
    url: captureUrl(context.services.settings, id),
    status: 'done',
    results: results
      .slice(0, listed)
      .map((result) => ({ ...result, differences: result.differences.slice(0, differences) })),
    notes: notesOf(
      ...sender.notes,
      uncompared.length > 0 &&
        `Only the status and headers were compared for request ${uncompared.join(', ')}: the recorded or the new response body was not captured, too large or deleted.`,
      results.some(({ differenceCount }) => differenceCount > differences) &&
        'compare_requests has all the differences of a pair.',
      listed < results.length &&
        `search_requests lists the other ${results.length - listed} results in the new capture.`,
    ),
  });
  // To fit the budget, drop differences first and then whole results.
  return largestThatFits(
    budgetOf(context),
    results.length + DIFFERENCES_SHOWN,
    (room) => answer(Math.min(room, results.length), Math.max(room - results.length, 0)),
    1,
  );
}
