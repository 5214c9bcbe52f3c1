import { type Comparison, RUNS } from '@harken/analyzer/compare';
import { compareCaptures, listRequestPairs } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { memberOf, onBehalfOf } from '../../operation/shares.ts';
import { ensureDiagnosed, isDiagnosed } from '../findings/diagnoses.ts';
import { comparisonUrl, type FoundRuns, findRuns, partialNotes } from './runs.ts';
import { COMPARE_WORKER } from './worker.ts';

/**
 * A comparison waits for the diagnoses of captures up to this size. Diagnosing a larger one takes longer than the
 * comparison itself.
 */
const DIAGNOSED_AT_ONCE = 20_000;
const FINDINGS_SHOWN = { mcp: 4, rest: 500 };
const URL_LENGTH = 1000;

async function compared(
  context: ProjectContext,
  runs: FoundRuns,
  hostMap: Record<string, string> | undefined,
): Promise<Comparison> {
  const { services } = context;
  const captures = RUNS.map((run) => runs[run].capture);
  const ready = await Promise.all(
    captures.map(async (capture) => capture.entryCount <= DIAGNOSED_AT_ONCE || isDiagnosed(services, capture)),
  );
  const withFindings = ready.every(Boolean);
  const diagnose = (): Promise<unknown> =>
    Promise.all(captures.map((capture) => ensureDiagnosed(services, capture, memberOf(context))));
  if (withFindings) await diagnose();
  const comparison = await context.services.workers.run(
    COMPARE_WORKER,
    'captures',
    { runs, options: { hostMap }, withFindings },
    onBehalfOf(context),
  );
  if (withFindings) return comparison;
  // Diagnose them in the background, one at a time, since nobody is waiting.
  (async () => {
    for (const capture of captures) await ensureDiagnosed(services, capture);
  })().catch((error: unknown) => services.log.warn({ error }, 'a diagnosis for a comparison failed'));
  return {
    ...comparison,
    notes: [
      ...comparison.notes,
      'The captures are still being diagnosed. Ask again in a minute for the findings that are new or gone.',
    ],
  };
}

export const captures: Handler = handle(compareCaptures, async (input, context) => {
  const { runs, page } = await readTraffic(context, (sql) => findRuns(sql, context, input));
  const { changes, divergence, findings, matchedEndpoints, notes } = await compared(context, runs, input.hostMap);
  const ids = { base: runs.base.capture.id, head: runs.head.capture.id };
  const url = comparisonUrl(context, { ...input, ...ids });
  const most = FINDINGS_SHOWN[context.channel];
  const opening = page.offset === 0 && {
    divergence,
    findings: findings && { new: findings.new.slice(0, most), gone: findings.gone.slice(0, most) },
    notes: notesOf(
      ids.base === ids.head && runs.base.filter === runs.head.filter && 'The base and the head are the same requests.',
      ...partialNotes(runs),
      ...notes,
      findings &&
        Math.max(findings.new.length, findings.gone.length) > most &&
        `${findings.new.length} findings are new and ${findings.gone.length} gone. Only the most serious are shown. diagnose_capture lists all findings of a capture.`,
    ),
  };
  return fitPage(page, changes.length, changes.slice(page.offset, page.offset + page.limit), (fields) => ({
    ...ids,
    url: url.length > URL_LENGTH ? comparisonUrl(context, ids) : url,
    regressions: changes.filter(({ regression }) => regression).length,
    matchedEndpoints,
    ...opening,
    ...fields,
  }));
});

export const pairs: Handler = handle(listRequestPairs, async (input, context) => {
  const { runs, page } = await readTraffic(context, (sql) => findRuns(sql, context, input));
  const { total, items } = await context.services.workers.run(
    COMPARE_WORKER,
    'pairs',
    { ...page, runs, hostMap: input.hostMap },
    onBehalfOf(context),
  );
  return fitPage(page, total, items, (fields) => ({
    base: runs.base.capture.id,
    head: runs.head.capture.id,
    ...fields,
  }));
});
