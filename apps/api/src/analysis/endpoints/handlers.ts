import { parseFilter } from '@harken/analyzer';
import { listEndpoints } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type FeatureFactory, handle } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { openCapturePage } from '../../store/selecting/rows.ts';
import { readTable } from '../../store/summaries/endpoint-table.ts';
import { history } from './history.ts';

const ENTRIES_SHOWN = { mcp: 3, rest: 100 };

const list = handle(listEndpoints, (input, context) =>
  scanTraffic(context, async (sql) => {
    const { by = 'endpoint', sort = 'count' } = input;
    const condition = parseFilter(input.filter ?? '');
    const { capture, page } = await openCapturePage(sql, context, input);
    const table = await readTable(sql, capture, by, condition);

    // The sort is stable, so endpoints that tie stay in the order of their first requests.
    const all = table.rows().sort((a, b) => (b[sort] ?? -1) - (a[sort] ?? -1));
    const items = all
      .slice(page.offset, page.offset + page.limit)
      .map((row) => ({ ...row, entries: row.entries.slice(0, ENTRIES_SHOWN[context.channel]) }));
    const notes = notesOf(
      table.ungrouped > 0 &&
        `${table.ungrouped} requests are not listed, because the capture has too many different addresses. Narrow it with a filter.`,
    );
    return fitPage(page, all.length, items, (fields) => ({ capture: capture.id, ...fields, notes }));
  }),
);

export const endpoints: FeatureFactory = () => ({
  handlers: [list, history],
});
