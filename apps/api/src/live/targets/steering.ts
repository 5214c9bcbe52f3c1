// Sends a command to a connected tab, and waits for its result.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { clip, parseJson } from '@harken/analyzer';
import { type Command, evaluateJs, navigate, type Order } from '@harken/contract';
import { invalidArgument } from '../../operation/arguments.ts';
import { budgetOf, bytesOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { ApiError, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { factsAdder } from '../../store/handles/facts.ts';
import type { StoredOutcome } from '../browsers/reports.ts';
import { commandPlace, tellBrowser } from '../browsers/sockets.ts';
import { findTarget, type StoredTarget } from '../browsers/targets.ts';

const POLL_MS = 25;
const TIMEOUTS = { evaluate: 10_000, navigate: 15_000 };
/** The extension reports a timeout itself. This extra wait covers the time for the command and its result to travel. */
const TRAVEL_MS = 5000;

type FailedOutcome = Extract<StoredOutcome, { error: string }>;

const FAILURES: Record<FailedOutcome['error'], (text: string) => [status: number, message: string]> = {
  scripts_off: () => [
    403,
    "Scripts are off for this tab, because a script can read what redaction hides. The browser's user can tick Allow scripts in the extension's popup, which lasts until the tab leaves the site.",
  ],
  leaving_off: (text) => [
    403,
    `${text} The browser's user may be signed in to other sites, so they must first tick Allow leaving in the extension's popup.`,
  ],
  script_failed: (text) => [422, `The script failed: ${text}`],
  not_navigated: (text) => [422, `The navigation failed: ${text}`],
  target_gone: () => [
    404,
    'The tab was closed or disconnected. A tab is also disconnected when it reaches another site without permission. list_targets lists the others.',
  ],
};

function failure({ error, text }: Pick<FailedOutcome, 'error' | 'text'>): ApiError {
  const [status, message] = FAILURES[error](clip(text, 2000));
  return new ApiError(status, error, message);
}

async function send(
  { services, signal }: ProjectContext,
  target: StoredTarget,
  order: Order,
  timeout: number,
): Promise<Exclude<StoredOutcome, FailedOutcome>> {
  const { sql, keys } = services;
  const command: Command = { ...order, id: randomUUID(), target: target.id, timeout };
  const sealed = keys.wrap(Buffer.from(JSON.stringify(command)), commandPlace(command.id));
  await sql`insert into browser_commands (id, browser_id, sealed) values (${command.id}, ${target.browserId}, ${sealed})`;
  try {
    await tellBrowser(sql, target.browserId);
    for (const deadline = Date.now() + timeout + TRAVEL_MS; Date.now() < deadline; ) {
      await sleep(POLL_MS, undefined, { signal });
      const [row] = await sql<
        { outcome: string | null }[]
      >`select outcome from browser_commands where id = ${command.id}`;
      if (!row) throw failure({ error: 'target_gone', text: '' });
      if (row.outcome === null) continue;
      const outcome = JSON.parse(row.outcome) as StoredOutcome;
      if ('error' in outcome) throw failure(outcome);
      return outcome;
    }
    throw new ApiError(
      409,
      'browser_silent',
      'The browser did not answer, so the command may or may not have run. Check that it is open and online.',
    );
  } finally {
    await sql`delete from browser_commands where id = ${command.id}`;
  }
}

const evaluate = handle(evaluateJs, async ({ target: id, expression, timeout = TIMEOUTS.evaluate }, context) => {
  // Let the extension check whether scripts are allowed, because the service's copy of that setting may be out of date.
  const target = await findTarget(context, id);
  const { type, text, isCut, facts } = await send(context, target, { type: 'evaluate', expression }, timeout);
  const budget = budgetOf(context);
  const withFacts = factsAdder(new Map(Object.entries(facts)));
  const value = type === 'string' ? text : parseJson(text);
  const whole = withFacts(budget, { target: id, type, value, notes: notesOf() });
  if (!isCut && (value !== undefined || type === 'undefined') && bytesOf(whole) <= budget) return whole;
  const notes = notesOf('The result is too long. Change the script to return only a part of it.');
  return largestThatFits(budget, text.length, (length) =>
    withFacts(budget, { target: id, type, start: clip(text, length), notes }),
  );
});

const move = handle(navigate, async ({ target: id, url, action }, context) => {
  const to = url ? { url } : action;
  if (!to || (url && action)) throw invalidArgument('Give either `url` or `action`.');
  const { text } = await send(context, await findTarget(context, id), { type: 'navigate', to }, TIMEOUTS.navigate);
  return { target: await findTarget(context, id), notes: notesOf(text) };
});

export const steeringHandlers: readonly Handler[] = [evaluate, move];
