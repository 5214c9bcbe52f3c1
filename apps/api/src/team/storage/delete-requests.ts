import { allOf, compare, counted, glob, parseFilter } from '@harken/analyzer';
import { deleteRequests } from '@harken/contract';
import type { z } from 'zod';
import { invalidArgument } from '../../operation/arguments.ts';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle, type ProjectContext, type ResultOf } from '../../operation/index.ts';
import { onBehalfOf } from '../../operation/shares.ts';
import { matches } from '../../platform/database/pattern-sql.ts';
import { explainQueryError, tuneForReading } from '../../platform/database/snapshot.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { requireClosed } from '../../store/captures/find.ts';
import { planTrim, type Trim } from '../../store/deleting/trim.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import { conditionSql } from '../../store/selecting/condition-sql.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { baselineUseOf, baselineWarning, requireConsent } from '../checks/baselines.ts';
import { findToDelete } from './delete-capture.ts';

type Input = z.output<typeof deleteRequests.input>;

function check({ filter, after, before, except, bodiesOnly, minSize, mimeTypes, exceptMimeTypes }: Input): void {
  if (bodiesOnly) return;
  if ((minSize ?? mimeTypes ?? exceptMimeTypes) !== undefined)
    throw invalidArgument(
      '`minSize`, `mimeTypes` and `exceptMimeTypes` choose bodies. Pass `bodiesOnly: true`, or choose requests with `filter`.',
    );
  if (!(filter?.trim() || except?.trim() || after || before))
    throw invalidArgument(
      'Choose the requests with `filter`, `after`, `before` or `except`. To delete them all, delete the capture.',
    );
}

/**
 * Returns SQL that matches a content type against patterns. `image` means `image/*`, and parameters such as `charset`
 * are ignored.
 */
function isOfType(sql: Transaction, type: Fragment, patterns: readonly string[]): Fragment {
  const bare = sql`trim(split_part(coalesce(${type}, ''), ';', 1))`;
  return patterns.reduce(
    (any, each) => sql`(${any} or ${matches(sql, bare, glob(each.includes('/') ? each : `${each}/*`))})`,
    sql`false`,
  );
}

async function trimOf(sql: Transaction, capture: CaptureKeys, input: Input): Promise<Trim> {
  const { after, before, except, minSize = 0, mimeTypes, exceptMimeTypes = [] } = input;
  const condition = allOf(
    ...(after ? [compare('startedAt', '>=', Date.parse(after))] : []),
    ...(before ? [compare('startedAt', '<', Date.parse(before))] : []),
    parseFilter(input.filter ?? ''),
    ...(except?.trim() ? [{ type: 'not', condition: parseFilter(except) } as const] : []),
  );
  const bodies: Trim['bodies'] = (type, size) =>
    sql`${mimeTypes?.length ? isOfType(sql, type, mimeTypes) : sql`true`} and not ${isOfType(sql, type, exceptMimeTypes)}
      and ${minSize > 0 ? sql`${size} >= ${minSize}::float8` : sql`true`}`;
  return {
    among: conditionSql(sql, await withEndpoints(sql, capture, condition), capture),
    bodies: input.bodiesOnly ? bodies : undefined,
  };
}

/** Returns a warning if `except` matches nothing, because that often means it was mistyped. */
async function unusedException(sql: Transaction, capture: CaptureKeys, { except }: Input): Promise<string | false> {
  if (!except?.trim()) return false;
  const spared = await sql`
    select from ${entriesIn(sql, capture, await withEndpoints(sql, capture, parseFilter(except)))} limit 1
  `;
  return (
    spared.length === 0 && 'The exception matches no request in this capture, so it protects nothing from the deletion.'
  );
}

async function deleteOrCount(input: Input, context: ProjectContext): Promise<ResultOf<typeof deleteRequests>> {
  const { dryRun = false } = input;
  const timeout = context.services.settings.queryTimeoutMs;
  try {
    return await context.services.sql.begin(dryRun ? 'isolation level repeatable read read only' : '', async (sql) => {
      const { key } = await findToDelete(sql, context, input.capture);
      if (!dryRun) await sql`select from captures where key = ${key} for no key update`;
      // Read the capture again, because it may have changed while this waited for the lock.
      const capture = await findToDelete(sql, context, input.capture);
      requireClosed(capture, 'Deleting requests');
      await tuneForReading(sql, timeout);
      const use = await baselineUseOf(sql, capture);
      const trim = { ...(await trimOf(sql, capture, input)), keepsSummaries: use.couldServe };
      const { apply, ...counts } = await planTrim(sql, capture, trim);
      const count = counts.deletedRequests + counts.deletedBodies;
      const warning = baselineWarning(use, input.bodiesOnly ? 'bodies' : 'requests');
      const notes = count > 0 ? notesOf(await unusedException(sql, capture, input), warning) : undefined;
      if (!dryRun && count > 0) {
        const what = input.bodiesOnly
          ? counted(count, 'body or message', 'bodies and messages')
          : `${count} of the ${counted(capture.entryCount, 'request')}`;
        requireConsent(context, use, warning, input.confirm);
        context.confirm(
          [`Delete ${what} of the capture ${JSON.stringify(capture.name)} permanently?`, ...(notes ?? [])].join(' '),
        );
        await apply();
      }
      const remainingRequests = capture.entryCount - counts.deletedRequests;
      return { capture: capture.id, dryRun, ...counts, remainingRequests, notes };
    });
  } catch (error) {
    throw explainQueryError(error, timeout);
  }
}

export const deleting: Handler = handle(deleteRequests, async (input, context) => {
  check(input);
  // The filter can be as slow as any search, so it counts against the project's share of searches.
  return context.services.lanes.scans.run(() => deleteOrCount(input, context), onBehalfOf(context));
});
