// The tools that read what the service has stored about connected tabs. None of them contacts the browser.
import { clip, containing, type Facts } from '@harken/analyzer';
import {
  type ConsoleEntry,
  getConsole,
  getSelections,
  type Level,
  listTargets,
  type Selection,
} from '@harken/contract';
import { budgetOf, bytesOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { ApiError, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { badCursor, fitPage, openPage, type Page } from '../../operation/paging.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { matches } from '../../platform/database/pattern-sql.ts';
import { databaseTime } from '../../platform/database/snapshot.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { idIn } from '../../store/captures/links.ts';
import { type AddFacts, factsAdder } from '../../store/handles/facts.ts';
import { KEPT } from '../browsers/observations.ts';
import { chooseTargets, findTargets, type StoredTarget, shortTargetList } from '../browsers/targets.ts';

const LISTED_LENGTHS = { mcp: 300, rest: 2000 };
const PICKED_LENGTH = 1000;

interface Observation {
  id: number;
  target: string;
  kind: string;
  text: string;
  detail: string;
  facts: string;
  seenAt: Date;
}

interface Found {
  readonly connected: StoredTarget[];
  readonly page: Required<Page>;
  readonly total: number;
  readonly rows: Observation[];
  readonly withFacts: AddFacts;
}

type TargetPageInput = { target?: string; limit?: number; cursor?: string };

async function openOwnPage(sql: Transaction, context: ProjectContext, input: TargetPageInput): Promise<Required<Page>> {
  const page = openPage(context, input);
  if (page.anchor && idIn(page.anchor)) throw badCursor();
  return { ...page, anchor: page.anchor ?? (await databaseTime(sql)) };
}

function within(sql: Transaction, chosen: StoredTarget[], { anchor }: Required<Page>): Fragment {
  const [browsers, ids] = [chosen.map(({ browserId }) => browserId), chosen.map(({ id }) => id)];
  return sql`(browser_id, target_id) in (select * from unnest(${browsers}::uuid[], ${ids}::text[]))
    and extract(epoch from stored_at) <= ${anchor}::numeric`;
}

function findObservations(
  context: ProjectContext,
  input: TargetPageInput,
  where: (sql: Transaction) => Fragment,
): Promise<Found> {
  return readTraffic(context, async (sql) => {
    const connected = await findTargets(sql, context);
    const chosen = chooseTargets(context, connected, input.target);
    const page = await openOwnPage(sql, context, input);
    const from = (): Fragment => sql`from observations where ${within(sql, chosen, page)} and ${where(sql)}`;
    const { total } = onlyRow(await sql<{ total: number }[]>`select count(*)::int as total ${from()}`);
    const rows = await sql<Observation[]>`
      select id::float8, target_id as target, kind, text, detail, facts, seen_at as "seenAt" ${from()}
      order by id desc limit ${page.limit} offset ${page.offset}
    `;
    const facts = rows.flatMap((row) => Object.entries(JSON.parse(row.facts) as Record<string, Facts>));
    return { connected, page, total, rows, withFacts: factsAdder(new Map(facts)) };
  });
}

function entryOf({ id, target, kind, text, detail, seenAt }: Observation): ConsoleEntry {
  const fields = JSON.parse(detail) as Pick<ConsoleEntry, 'source' | 'location' | 'stack'>;
  return { id, target, timestamp: seenAt.toISOString(), level: kind as Level, text, ...fields };
}

const readConsole = handle(getConsole, async (input, context) => {
  const { id, level, text, clear } = input;
  const where = (sql: Transaction): Fragment => sql`kind <> 'selection'
    and ${id === undefined ? sql`true` : sql`id = ${id}`} and ${level ? sql`kind = ${level}` : sql`true`}
    and ${text ? matches(sql, sql`text`, containing(text)) : sql`true`}`;
  const { connected, page, total, rows, withFacts } = await findObservations(context, input, where);
  if (id !== undefined && total === 0)
    throw new ApiError(404, 'entry_not_found', `No console entry has that id. A tab keeps its last ${KEPT.console}.`);
  if (clear)
    await context.services.sql.begin(
      (sql) =>
        sql`delete from observations where ${within(sql, chooseTargets(context, connected, input.target), page)} and ${where(sql)}`,
    );
  const targets = shortTargetList(connected);
  const cleared = clear && `Cleared: ${total}.`;
  const entries = rows.map(entryOf);
  if (id !== undefined) {
    const budget = budgetOf(context, true);
    return largestThatFits(budget, 10_000, (length) => {
      const items = entries.map((entry) => ({
        ...entry,
        text: clip(entry.text, length),
        stack: entry.stack?.map((frame) => clip(frame, Math.ceil(length / 20))),
      }));
      return withFacts(budget, { total, items, nextCursor: null, targets, notes: notesOf(cleared) });
    });
  }
  const listed = entries.map((entry) => ({
    ...entry,
    text: clip(entry.text, LISTED_LENGTHS[context.channel]),
    location: entry.location && clip(entry.location, 200),
    stack: undefined,
  }));
  return fitPage(page, total, listed, (fields) => {
    const hasMore = fields.items.some((item, at) => item.text !== entries[at]?.text || entries[at].stack);
    return withFacts(page.budget, {
      ...fields,
      nextCursor: clear ? null : fields.nextCursor,
      targets,
      notes: notesOf(cleared, !clear && hasMore && 'get_console with an `id` gives the whole entry, and its stack.'),
    });
  });
});

function selectionOf({ id, target, text, detail, seenAt }: Observation, length: number): Selection {
  const element = JSON.parse(detail) as Omit<Selection, 'id' | 'target' | 'timestamp' | 'text'>;
  const clipped = (fields: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [clip(name, length), clip(value, length)]));
  return {
    id,
    target,
    timestamp: seenAt.toISOString(),
    text: clip(text, length),
    ...element,
    attributes: clipped(element.attributes),
    styles: clipped(element.styles),
  };
}

const readSelections = handle(getSelections, async (input, context) => {
  const { page, total, rows, withFacts } = await findObservations(context, input, (sql) => sql`kind = 'selection'`);
  // A page must fit at least one selection, so each may use half the budget. The rest is for the facts of its handles.
  const items = rows.map((row) =>
    largestThatFits(page.budget / 2, PICKED_LENGTH, (length) => selectionOf(row, length)),
  );
  const isCut = rows.some((row) => bytesOf(selectionOf(row, PICKED_LENGTH)) > page.budget / 2);
  const cut = isCut && !input.limit && 'Long values of an element were truncated. Pass `limit` to get a larger answer.';
  const none =
    "No element has been picked. To pick one, press Pick in the extension's popup and then click the element.";
  return fitPage(page, total, items, (fields) =>
    withFacts(page.budget, { ...fields, notes: notesOf(total === 0 && none, cut) }),
  );
});

const list = handle(listTargets, (input, context) =>
  readTraffic(context, async (sql) => {
    const [connected, page] = [await findTargets(sql, context), await openOwnPage(sql, context, input)];
    const items = connected
      .slice(page.offset, page.offset + page.limit)
      .map(({ id, title, url }) => ({ id, title, url }));
    const none = "To connect a tab, the browser's user must open Harken's extension and press Connect.";
    return fitPage(page, connected.length, items, (fields) => ({
      ...fields,
      notes: notesOf(connected.length === 0 && none),
    }));
  }),
);

export const readingHandlers: readonly Handler[] = [list, readConsole, readSelections];
