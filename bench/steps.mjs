// The steps that are timed on a generated capture. Each step checks its answer.
import { ENDPOINTS, FAILING_EVERY, NEEDLE } from './capture.mjs';
import { check } from './figures.mjs';

/** Each query has a name, a target time as a ratio to `JSON.parse`, and the function that runs it. */
export const QUERIES = [
  [
    'Summary',
    0.02,
    async (tool, entries) => check('Summary', (await tool('get_capture_summary')).totalRequests, entries),
  ],
  [
    'Failures',
    0.02,
    async (tool, entries) => check('Failures', (await tool('investigate_failures')).total, entries / FAILING_EVERY),
  ],
  [
    'URL search',
    0.02,
    async (tool, entries) =>
      check('URL search', (await tool('search_requests', { url: `/${entries - 1}?sort` })).total, 1),
  ],
  [
    'Last page of a list',
    0.02,
    async (tool, entries, capture) => {
      const { items } = await tool('search_requests', { cursor: `${entries - 20}_${capture}` });
      check('The last page', items.at(-1).index, entries - 1);
    },
  ],
  [
    'Body search',
    0.25,
    async (tool) => check('Body search', (await tool('search_requests', { filter: `body:${NEEDLE}` })).total, 1),
  ],
];

export function ask(service, capture, entries, query) {
  return query((name, args) => service.tool(name, { capture, ...args }), entries, capture);
}

export async function upload(service, file, entries) {
  const { id, entryCount } = await service.upload(file);
  check('The upload', entryCount, entries);
  return id;
}

export async function diagnose(service, capture) {
  check('The diagnosis', (await service.tool('diagnose_capture', { capture })).items[0].rule, 'repeated-error');
}

/** Both captures must already be diagnosed. */
export async function compare(service, base, head) {
  const { total, matchedEndpoints, findings } = await service.tool('compare_captures', { base, head });
  check('The comparison', [total, matchedEndpoints, findings !== undefined].join(), [0, ENDPOINTS, true].join());
}
