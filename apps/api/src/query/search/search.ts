import { clip, reasonsOf } from '@harken/analyzer';
import type { Target } from '@harken/contract';
import { searchRequests } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { badCursor, fitPage, openPage, type Page } from '../../operation/paging.ts';
import { readTraffic, scanTraffic } from '../../operation/read-traffic.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { idIn } from '../../store/captures/links.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import type { Scope } from '../../store/scope.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { projectScope } from '../../store/selecting/find-scope.ts';
import { noiseInForce, noiseNote } from '../../store/selecting/noise.ts';
import { clippedNote, findRows, listedRow, openCapturePage, unsearchedNote } from '../../store/selecting/rows.ts';
import { conditionOf } from './criteria.ts';
import { awaitMatch } from './wait.ts';

/** What a search needs to know about connected browser tabs. Browsers are in a higher layer, so the server passes this in. */
export interface ConnectedTabs {
  readonly captureOfTarget: (
    context: ProjectContext,
    target: string,
    named: string | undefined,
  ) => Promise<string | null>;
  readonly visibleTargets: (sql: Transaction, context: ProjectContext) => Promise<Target[]>;
}

async function openScope(
  sql: Transaction,
  context: ProjectContext,
  input: { capture?: string; limit?: number; cursor?: string },
): Promise<{
  scope: Scope & { id: string } & Partial<Pick<StoredCapture, 'source' | 'createdBy' | 'entryCount'>>;
  page: Required<Page>;
}> {
  if (input.capture !== '*') {
    const { capture, page } = await openCapturePage(sql, context, input);
    return { scope: capture, page };
  }
  const page = openPage(context, input);
  if (page.anchor && idIn(page.anchor)) throw badCursor();
  const scope = await projectScope(sql, context, page.anchor);
  return { scope, page: { ...page, anchor: scope.asOf } };
}

export const searchHandler = ({ captureOfTarget, visibleTargets }: ConnectedTabs): Handler =>
  handle(searchRequests, async (asked, context) => {
    const named = asked.target ? await captureOfTarget(context, asked.target, asked.capture) : asked.capture;
    if (named === null) {
      const targets = await readTraffic(context, (sql) => visibleTargets(sql, context));
      const notes = ['This tab has not been recorded. Call start_recording with its `target`, and then reload it.'];
      return { capture: '*', total: 0, items: [], nextCursor: null, targets, notes };
    }
    const given = { ...asked, capture: named };
    const waited = given.wait && !given.cursor ? await awaitMatch(context, given, given.wait) : undefined;
    const input = { ...given, capture: waited?.capture ?? given.capture };
    return scanTraffic(
      context,
      async (sql) => {
        const criteria = conditionOf(input);
        const { scope, page } = await openScope(sql, context, input);
        const condition = await withEndpoints(sql, scope, criteria);
        const hiding = await noiseInForce(sql, context, scope, input);
        const { total, rows, noise } = await findRows(
          sql,
          { scope, condition, hiding },
          page,
          input.sort ?? (input.wait ? '-time' : undefined),
        );
        const reasons = reasonsOf(condition).map(({ reason }) => clip(reason, 80));
        const isOfBrowser = scope.source === 'browser';
        const targets = input.target || isOfBrowser ? await visibleTargets(sql, context) : undefined;
        const namesTargets =
          input.target || (isOfBrowser && scope.createdBy === context.person.id && context.scopes.includes('browser'));
        const items = rows.map((row) => ({
          ...listedRow(context, row),
          target: (namesTargets && row.pageRef) || undefined,
          matchReason: clip(reasons.filter((_, at) => row.reasons[at]).join('; '), 200) || 'no criteria',
        }));
        const unsearched = await unsearchedNote(sql, scope, condition);
        const withFacts = await loadFactsFor(sql, scope, items);
        return fitPage(page, total, items, (fields) =>
          withFacts(page.budget, {
            capture: scope.id,
            ...fields,
            targets,
            noise,
            notes: notesOf(waited?.note, noiseNote(noise), unsearched, clippedNote(fields.items)),
          }),
        );
      },
      { hasRegex: Boolean(input.urlRegex) || /(?:^|[\s:=(])\/.+\//.test(input.filter ?? '') },
    );
  });
