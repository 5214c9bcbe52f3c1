import {
  type CallSite,
  clip,
  type Entry,
  headerValue,
  initiatorOf,
  redirectChainTo,
  redirectOf,
  withoutFragment,
} from '@harken/analyzer';
import { getInitiator } from '@harken/contract';
import { budgetOf } from '../../operation/budget.ts';
import { type Handler, handle } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { findEntryRow, loadEntries } from '../../store/reading/load.ts';
import { isRedirectSql } from '../../store/selecting/location.ts';
import { listedRow } from '../../store/selecting/rows.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

const MAX_FRAMES = 300;
const URL_LENGTH = 2000;
/** A browser follows a redirect at once, so only the most recent redirects can have led to a request. */
const REDIRECTS_SEARCHED = 200;
function startedBefore(sql: Transaction, { startedAt, index }: Entry): Fragment {
  if (startedAt === null) return sql`index < ${index}`;
  return sql`(coalesce(started_at, ${startedAt}::float8), index) < (${startedAt}::float8, ${index})`;
}

async function findRedirects(sql: Transaction, capture: StoredCapture, entry: Entry): Promise<Entry[]> {
  const rows = await sql<{ index: number }[]>`
    select index from ${entriesIn(sql, capture)}
    where ${isRedirectSql(sql)} and ${startedBefore(sql, entry)}
    order by started_at desc nulls last, index desc limit ${REDIRECTS_SEARCHED}
  `;
  const latestFirst = rows.map(({ index }) => index);
  const candidates = await loadEntries(sql, capture, latestFirst, 'extras');
  const earlier = candidates.toSorted((a, b) => latestFirst.indexOf(a.index) - latestFirst.indexOf(b.index));
  return redirectChainTo(entry, earlier, async (redirect, next) => {
    const followers = await sql`
      select from ${entriesIn(sql, capture)} where url = ${next.url} and method <> 'OPTIONS'
        and ${startedBefore(sql, next)} and not ${startedBefore(sql, redirect)} and index <> ${redirect.index} limit 1
    `;
    return followers.length > 0;
  });
}

/** Finds, for each URL, the last request for it that came before the entry. */
async function findLoads(
  sql: Transaction,
  capture: StoredCapture,
  entry: Entry,
  urls: string[],
): Promise<Map<string, number>> {
  if (urls.length === 0) return new Map();
  const rows = await sql<{ address: string; index: number }[]>`
    select distinct on (address) split_part(url, '#', 1) as address, index from ${entriesIn(sql, capture)}
    where split_part(url, '#', 1) = any(${[...new Set(urls.map(withoutFragment))]}::text[])
      and method <> 'OPTIONS' and ${startedBefore(sql, entry)}
    order by address, started_at desc nulls last, index desc
  `;
  return new Map(rows.map(({ address, index }) => [address, index]));
}

export const initiator: Handler = handle(getInitiator, (input, context) =>
  scanTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    const { index } = await findEntryRow(sql, capture, input.index);
    const entry = onlyRow(await loadEntries(sql, capture, [index], 'extras'));
    const recorded = initiatorOf(entry);
    const referer = headerValue(entry.request.headers, 'referer');

    const everyFrame = recorded?.stacks.flatMap(({ frames }) => frames) ?? [];
    const kept = new Set(everyFrame.slice(0, MAX_FRAMES));
    const urls = [recorded?.source?.url, referer, ...[...kept].map(({ url }) => url)].flatMap((url) => url || []);
    const loads = await findLoads(sql, capture, entry, urls);
    const linked = (site: CallSite): CallSite & { index?: number } => ({
      ...site,
      url: clip(site.url, URL_LENGTH),
      function: site.function && clip(site.function, 200),
      index: loads.get(withoutFragment(site.url)),
    });

    const answer = {
      capture: capture.id,
      index,
      initiator: recorded && {
        type: recorded.type && clip(recorded.type, 40),
        source: recorded.source && linked(recorded.source),
        stacks: recorded.stacks
          .map(({ description, frames }) => ({
            description: description && clip(description, 200),
            frames: frames.filter((frame) => kept.has(frame)).map(linked),
          }))
          .filter(({ frames }) => frames.length > 0),
        omittedFrames: everyFrame.length - kept.size,
      },
      redirects: (await findRedirects(sql, capture, entry)).map((hop) =>
        listedRow(context, { ...hop, capture: capture.id, redirect: { header: redirectOf(hop) } }),
      ),
      referer: referer ? linked({ url: referer }) : undefined,
      notes: undefined,
    };
    return (await loadFactsFor(sql, capture, answer))(budgetOf(context), answer);
  }),
);
