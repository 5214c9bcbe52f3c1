import { type EndpointCall, EndpointTable, operationOf, PAYLOAD_START, parseFilter } from '@harken/analyzer';
import { listEndpoints } from '@harken/contract';
import { notesOf } from '../answers/budget.ts';
import { fitPage } from '../answers/paging.ts';
import { projectOfCapture } from '../captures/handlers.ts';
import { type FeatureFactory, handle } from '../operations/index.ts';
import { conditionSql } from '../requests/condition-sql.ts';
import { readTraffic } from '../requests/reading.ts';
import { openCapturePage } from '../requests/rows.ts';
import { ownedBy } from '../requests/scope.ts';

const BATCH = 1000;
const ENTRIES_SHOWN = { mcp: 3, rest: 100 };

interface Stored extends Omit<EndpointCall, 'operation'> {
  url: string;
  type: string | null;
  payload: string | null;
}

const list = handle(listEndpoints, (input, context) =>
  readTraffic(context, async (sql) => {
    const { by = 'endpoint', sort = 'count' } = input;
    const condition = parseFilter(input.filter ?? '');
    const { capture, page } = await openCapturePage(sql, context, input);
    const table = new EndpointTable(by);
    const batches = sql<Stored[]>`
      select index, left(method, 20) as method, left(host, 100) as host, left(path, 500) as path, failed, duration, size,
        left(url, 2000) as url, left(request_type, 100) as type, (
          select left(text, ${PAYLOAD_START}) from bodies b
          where ${by === 'endpoint'} and (b.project_key, b.capture_key, b.id) = (e.project_key, e.capture_key, e.request_body)
        ) as payload
      from entries e where ${ownedBy(sql, capture)} and ${conditionSql(sql, condition, capture)} order by index
    `.cursor(BATCH);
    for await (const rows of batches)
      for (const row of rows) table.add({ ...row, operation: operationOf(row.url, row.type, row.payload ?? '') });

    // The sort is stable, so equals stay in the order of their first requests.
    const all = table.rows().sort((a, b) => (b[sort] ?? -1) - (a[sort] ?? -1));
    const items = all
      .slice(page.offset, page.offset + page.limit)
      .map((row) => ({ ...row, entries: row.entries.slice(0, ENTRIES_SHOWN[context.channel]) }));
    const notes = notesOf(
      table.ungrouped > 0 &&
        `${table.ungrouped} requests are in no row, since the capture has too many different addresses. Narrow it with a filter.`,
    );
    return fitPage(page, all.length, items, (fields) => ({ capture: capture.id, ...fields, notes }));
  }),
);

export const endpoints: FeatureFactory = (services) => ({ handlers: [list], projectOf: projectOfCapture(services) });
