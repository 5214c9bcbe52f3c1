import { clip, type Facts, handlesIn, rounded } from '@harken/analyzer';
import type { PartDifference } from '@harken/analyzer/compare';
import { HANDLE } from '@harken/analyzer/syntax';
import { compareRequests } from '@harken/contract';
import { notesOf } from '../answers/budget.ts';
import { factsShowerOf, findFacts } from '../answers/facts.ts';
import { fitPage } from '../answers/paging.ts';
import { findCapture } from '../captures/find.ts';
import { type Handler, handle, type ResultOf } from '../operations/index.ts';
import { type EntryRow, findEntryRow } from '../requests/load.ts';
import { readTraffic } from '../requests/reading.ts';
import { openCapturePage } from '../requests/rows.ts';

const VALUE_LENGTHS = { mcp: 200, rest: 2000 };

/** Whether all that tells two values apart is handles that say nothing by differing. */
function differsInKeysOnly({ base = '', head = '' }: PartDifference, facts: ReadonlyMap<string, Facts>): boolean {
  if (base.replace(HANDLE, '') !== head.replace(HANDLE, '')) return false;
  const others = head.match(HANDLE) ?? [];
  const own = base.match(HANDLE) ?? [];
  return (
    own.length > 0 &&
    own.length === others.length &&
    own.every((handle, at) => {
      const [first, second] = [facts.get(handle), facts.get(others[at] ?? '')];
      return handle === others[at] || !first || first.key !== second?.key;
    })
  );
}

export const requests: Handler = handle(compareRequests, async (input, context) => {
  const length = VALUE_LENGTHS[context.channel];
  const shown = ({
    index,
    method,
    url,
    status,
    duration,
  }: EntryRow): ResultOf<typeof compareRequests>['baseRequest'] => ({
    index,
    method: clip(method, 20),
    url: clip(url, length),
    status,
    duration: rounded(duration),
  });
  const { base, head, page, heading } = await readTraffic(context, async (sql) => {
    const { capture: head, page } = await openCapturePage(sql, context, { ...input, capture: input.head });
    const base = await findCapture(sql, context, input.base ?? head.id);
    const baseRequest = shown(await findEntryRow(sql, base, input.baseIndex));
    const headRequest = shown(await findEntryRow(sql, head, input.headIndex));
    return { base, head, page, heading: { base: base.id, head: head.id, baseRequest, headRequest } };
  });
  const task = {
    ...page,
    base: { capture: base, index: input.baseIndex },
    head: { capture: head, index: input.headIndex },
  };
  const { total, items: found, unseen } = await context.services.comparisons.run('requests', task, context.signal);
  const handles = handlesIn(JSON.stringify([heading, found]));
  const facts = await readTraffic(
    context,
    async (sql) => new Map([...(await findFacts(sql, base, handles)), ...(await findFacts(sql, head, handles))]),
  );
  const items = found.map((difference) => ({
    ...difference,
    base: difference.base && clip(difference.base, length),
    head: difference.head && clip(difference.head, length),
    comparable: differsInKeysOnly(difference, facts) ? (false as const) : undefined,
  }));
  const withFacts = factsShowerOf(facts);
  return fitPage(page, total, items, (fields) =>
    withFacts(page.budget, {
      ...heading,
      ...fields,
      notes: notesOf(
        ...unseen.map(
          (side) => `One of the ${side} bodies was not captured, too large or deleted, so they were not compared.`,
        ),
        fields.items.some((item) => item.base?.endsWith('…') || item.head?.endsWith('…')) &&
          'get_request and get_body have the rest of a value that ends in ….',
      ),
    }),
  );
});
