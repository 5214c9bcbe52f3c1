import {
  allOf,
  anyOf,
  type Cause,
  type Condition,
  clip,
  compare,
  describeCredentials,
  EXAMPLES_PER_CAUSE,
  exactTerm,
  filterValue,
  headerValue,
  parseFilter,
} from '@harken/analyzer';
import { findAuthorizationFailures, investigateFailures } from '@harken/contract';
import { largestThatFits, notesOf } from '../../operation/budget.ts';
import { type Handler, handle } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { loadEntries } from '../../store/reading/load.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { noiseInForce, noiseNote } from '../../store/selecting/noise.ts';
import { clippedNote, findRows, listedRow, openCapturePage } from '../../store/selecting/rows.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

const MAX_CAUSES = 100;
const MAX_ERROR_TERM = 500;
const MAX_CREDENTIALS = 6;

interface StoredCause extends Omit<Cause, 'error' | 'message'> {
  error: string | null;
  message: string | null;
  pattern: string | null;
  causeCount: number;
}

/**
 * Builds the filter that lists a cause's requests. It includes the error text only if another cause has the same status
 * and host.
 */
function filterOfCause({ status, host, error, pattern }: StoredCause, all: StoredCause[]): string {
  const isAlone = all.filter((other) => other.status === status && other.host === host).length === 1;
  // For a JSON body with no message, the pattern is only the start of the body, so add a wildcard.
  const message = pattern?.replaceAll('#', '*').replace(/^\[?\{"[^"]*"$/, '$&*') ?? null;
  const said = [error, message].filter((part) => part !== null).join(': ');
  const text = said.length > MAX_ERROR_TERM ? `${said.slice(0, MAX_ERROR_TERM).toWellFormed()}*` : said;
  return `status:${status} ${exactTerm('domain', host)}${isAlone ? '' : ` error:${filterValue(text)}`}`;
}

/**
 * Groups failures into causes. Failures have one cause if they have the same status, host and error, and their messages
 * differ only in ids.
 */
async function findCauses(
  sql: Transaction,
  capture: StoredCapture,
  condition: Condition,
  withFilters: boolean,
): Promise<{ causes: (Cause & { filter?: string })[]; causeCount: number }> {
  const rows = await sql<StoredCause[]>`
    select g.status, g.host, g.error, g.pattern, g.count, g.entries, g."causeCount", first.message, first.example from (
      select status, host, error, failure_pattern as pattern, count(*)::int as count, count(*) over ()::int as "causeCount",
        (array_agg(index order by index))[1:${EXAMPLES_PER_CAUSE}] as entries
      from ${entriesIn(sql, capture, condition)}
      group by status, host, error, failure_pattern order by 4 desc, min(index) limit ${MAX_CAUSES}
    ) g cross join lateral (
      select failure_message as message, left(method, 32) || ' ' || left(url, 400) as example
      from ${entriesIn(sql, capture)} where index = g.entries[1] offset 0
    ) first order by g.count desc, g.entries[1]
  `;
  const filters = withFilters ? rows.map((row) => filterOfCause(row, rows)) : [];
  const causes = rows.map(({ status, host, error, message, count, example, entries }, at) => ({
    status,
    host: clip(host, 80),
    error: error === null ? undefined : clip(error, 160),
    message: message ?? undefined,
    count,
    example: clip(example, 160),
    filter: filters[at],
    entries,
  }));
  return { causes, causeCount: rows[0]?.causeCount ?? 0 };
}

export const failures: Handler = handle(investigateFailures, (input, context) =>
  scanTraffic(context, async (sql) => {
    const wanted = allOf({ type: 'flag', flag: 'failed' }, parseFilter(input.filter ?? ''));
    const { capture, page } = await openCapturePage(sql, context, input);
    const condition = await withEndpoints(sql, capture, wanted);
    const hiding = await noiseInForce(sql, context, capture, input);
    const { total, rows, noise } = await findRows(sql, { scope: capture, condition, hiding }, page);
    const found =
      page.offset === 0
        ? await findCauses(sql, capture, condition, context.channel === 'rest')
        : { causes: [], causeCount: 0 };
    const causes = largestThatFits(page.budget * 0.4, found.causes.length, (count) => found.causes.slice(0, count));
    const items = rows.map((row) => ({ ...listedRow(context, row), message: row.message ?? undefined }));
    const withFacts = await loadFactsFor(sql, capture, [causes, items]);
    const hidden = found.causeCount - causes.length;
    return fitPage(page, total, items, (fields) =>
      withFacts(page.budget, {
        capture: capture.id,
        causes,
        ...fields,
        noise,
        notes: notesOf(
          noiseNote(noise),
          Boolean(noise?.hidden) && 'The causes count the hidden rows too.',
          page.offset > 0 && 'The causes are on the first page.',
          hidden > 0 && `${hidden} rarer causes did not fit: pass a limit, or a filter such as status:5xx.`,
          clippedNote(fields.items),
        ),
      }),
    );
  }),
);

export const authorizationFailures: Handler = handle(findAuthorizationFailures, (input, context) =>
  scanTraffic(context, async (sql) => {
    const wanted = allOf(
      anyOf(compare('status', '=', 401), compare('status', '=', 403)),
      parseFilter(input.filter ?? ''),
    );
    const { capture, page } = await openCapturePage(sql, context, input);
    const condition = await withEndpoints(sql, capture, wanted);
    const hiding = await noiseInForce(sql, context, capture, input);
    const { total, rows, noise } = await findRows(sql, { scope: capture, condition, hiding }, page);
    const entries = await loadEntries(
      sql,
      capture,
      rows.map(({ index }) => index),
      'headers',
    );
    const items = rows.map((row) => {
      const entry = entries.find(({ index }) => index === row.index);
      const credentials = describeCredentials(entry?.url ?? '', entry?.request.headers ?? []);
      const challenge = headerValue(entry?.response.headers ?? [], 'www-authenticate');
      const more =
        credentials.length > MAX_CREDENTIALS
          ? [`and ${credentials.length - MAX_CREDENTIALS} more: see get_request`]
          : [];
      return {
        ...listedRow(context, row),
        message: row.message ?? undefined,
        credentials: [...credentials.slice(0, MAX_CREDENTIALS).map((credential) => clip(credential, 120)), ...more],
        challenge: challenge && clip(challenge, 200),
      };
    });
    const withFacts = await loadFactsFor(sql, capture, items);
    return fitPage(page, total, items, (fields) =>
      withFacts(page.budget, {
        capture: capture.id,
        ...fields,
        noise,
        notes: notesOf(
          noiseNote(noise),
          fields.items.some(({ credentials }) => credentials.length === 0) &&
            "A request may have sent credentials that the file does not show, because Chrome's sanitized export removes them.",
          clippedNote(fields.items),
        ),
      }),
    );
  }),
);
