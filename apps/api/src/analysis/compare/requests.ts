import { clip, rounded } from '@harken/analyzer';
import { compareRequests } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle, type ResultOf } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { onBehalfOf, withBodies } from '../../operation/shares.ts';
import { findCapture } from '../../store/captures/find.ts';
import { factsAdder } from '../../store/handles/facts.ts';
import { type EntryRow, findEntryRow } from '../../store/reading/load.ts';
import { openCapturePage } from '../../store/selecting/rows.ts';
import { differsInKeysOnly, factsOfBoth } from './handle-keys.ts';
import { COMPARE_WORKER } from './worker.ts';

const VALUE_LENGTHS = { mcp: 200, rest: 2000 };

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
  const { base, head, page, heading, bytes } = await readTraffic(context, async (sql) => {
    const { capture: head, page } = await openCapturePage(sql, context, { ...input, capture: input.head });
    const base = await findCapture(sql, context, input.base ?? head.id);
    const before = await findEntryRow(sql, base, input.baseIndex);
    const after = await findEntryRow(sql, head, input.headIndex);
    const heading = { base: base.id, head: head.id, baseRequest: shown(before), headRequest: shown(after) };
    return { base, head, page, heading, bytes: before.weight + after.weight };
  });
  const task = {
    ...page,
    base: { capture: base, index: input.baseIndex },
    head: { capture: head, index: input.headIndex },
  };
  const {
    total,
    items: found,
    unseen,
  } = await context.services.workers.run(COMPARE_WORKER, 'requests', task, {
    ...onBehalfOf(context),
    around: (run) => withBodies(context, bytes, run),
  });
  const facts = await readTraffic(context, (sql) => factsOfBoth(sql, base, head, [heading, found]));
  const items = found.map((difference) => ({
    ...difference,
    base: difference.base && clip(difference.base, length),
    head: difference.head && clip(difference.head, length),
    comparable: differsInKeysOnly(difference, facts) ? (false as const) : undefined,
  }));
  const withFacts = factsAdder(facts);
  return fitPage(page, total, items, (fields) =>
    withFacts(page.budget, {
      ...heading,
      ...fields,
      notes: notesOf(
        ...unseen.map(
          (side) => `One of the ${side} bodies was not captured, too large or deleted, so they were not compared.`,
        ),
        fields.items.some((item) => item.base?.endsWith('…') || item.head?.endsWith('…')) &&
          'A value that ends in … is truncated. get_request and get_body return all of it.',
      ),
    }),
  );
});
