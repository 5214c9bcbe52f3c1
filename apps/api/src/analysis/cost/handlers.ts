import { MODEL_PATH } from '@harken/analyzer';
import type { Bill } from '@harken/analyzer/cost';
import { estimateCost } from '@harken/contract';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { type FeatureFactory, handle, type ProjectContext } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { loadInBatches, selectEntries } from '../../store/selecting/selection.ts';

const ENTRIES_SHOWN = { mcp: 3, rest: 100 };

/**
 * Prices a capture's calls to language models. If no request could be such a call, it returns no bill and does not load
 * the price list.
 */
export async function billOf(
  context: ProjectContext,
  input: { capture?: string; filter?: string },
): Promise<{ capture: string; bill?: Bill }> {
  const selection = await scanTraffic(context, (sql) =>
    selectEntries(
      sql,
      context,
      input,
      // With a plain `and`, Postgres runs the regex first, on every request.
      sql`case when method = 'POST' or status = 101 then path collate "C" ~ ${MODEL_PATH.source} else false end`,
    ),
  );
  if (selection.indexes.length === 0) return { capture: selection.capture.id };
  const bill = new (await import('@harken/analyzer/cost')).Bill();
  for await (const batch of loadInBatches(context, selection, 'all')) {
    context.signal.throwIfAborted();
    for (const entry of batch) bill.add(entry);
  }
  return { capture: selection.capture.id, bill };
}

const estimate = handle(estimateCost, async (input, context) => {
  const { capture, bill } = await billOf(context, input);
  const heading = { capture, currency: 'USD' } as const;
  if (!bill) return { ...heading, totalCost: null, calls: 0, unpricedCalls: 0, models: [], unpriced: [] };
  const { calls, unpricedCalls, callsViaGateway } = bill;
  const [priced, unpriced] = [bill.priced(), bill.unpriced()];
  const first = <Line extends { entries: number[] }>(lines: Line[], count: number): Line[] =>
    lines.slice(0, count).map((line) => ({ ...line, entries: line.entries.slice(0, ENTRIES_SHOWN[context.channel]) }));
  return largestThatFits(budgetOf(context), Math.max(priced.length, unpriced.length), (count) => {
    const lists = { models: first(priced, count), unpriced: first(unpriced, count) };
    const unlisted = [...lists.models, ...lists.unpriced].reduce((left, line) => left - line.calls, calls);
    const notes = notesOf(
      priced.length > 0 && 'These are list prices on the day of each call, without discounts or tax.',
      unpricedCalls > 0 &&
        priced.length > 0 &&
        `${unpricedCalls} of the calls could not be priced. The total is for the others.`,
      callsViaGateway > 0 &&
        `${callsViaGateway} of the calls went to a gateway, and are priced at the rates of the model's provider.`,
      unlisted > 0 && `The totals include ${unlisted} calls to models that are not listed. Narrow it with a filter.`,
    );
    return { ...heading, totalCost: bill.cost, calls, unpricedCalls, ...lists, notes };
  });
});

export const cost: FeatureFactory = () => ({ handlers: [estimate] });
