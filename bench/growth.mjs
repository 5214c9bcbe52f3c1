// Times every read operation at two sizes. The list comes from the service's OpenAPI document, so none is left out.
import path from 'node:path';
import { ENTRIES_PER_SESSION, NEEDLE, writeCapture } from './capture.mjs';
import { median, report, timed } from './figures.mjs';
import { withService } from './service.mjs';
import { upload } from './steps.mjs';

const [WARM_UP, SMALL, LARGE] = [1000, 10_000, 100_000];
const [RUNS, TARGET] = [3, 15];
/** These are given wherever an operation takes them. The others are given only where they are required. */
const ALWAYS = new Set(['capture', 'base', 'head']);
const WANTS = { generate_code: 'index' };

async function readOperations(service) {
  const { paths } = await (await service.fetch('/api/v1/openapi.json')).json();
  const all = Object.entries(paths).flatMap(([route, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ route, method, ...operation })),
  );
  // The diagnosis goes first, because later operations would otherwise pay for it.
  const isLater = ({ operationId }) => Number(operationId !== 'diagnose_capture');
  return all.filter(({ security }) => security[0]?.token?.includes('read')).sort((a, b) => isLater(a) - isLater(b));
}

async function call(service, { route, method, operationId, parameters }, values) {
  const url = new URL(
    route.replace(/\{(\w+)\}/g, (_, name) => values[name]),
    'http://host',
  );
  for (const { name, required, in: place } of parameters)
    if (place === 'query' && (required || ALWAYS.has(name) || WANTS[operationId] === name))
      url.searchParams.set(name, values[name]);
  const init = method === 'get' ? {} : { method, headers: { 'content-type': 'application/json' }, body: '{}' };
  await (await service.fetch(url.pathname + url.search, init)).body.pipeTo(new WritableStream());
}

/** Each operation runs once on each of several captures, so that no result benefits from a cache. */
async function timesAt(service, folder, entries, runs) {
  const file = path.join(folder, 'capture.har');
  await writeCapture(file, entries, ENTRIES_PER_SESSION);
  const ids = [];
  for (let run = 0; run < runs; run += 1) ids.push(await upload(service, file, entries));
  const check = { method: 'PUT', headers: { 'content-type': 'application/json' }, body: '{}' };
  const [{ endpoint }] = (await service.tool('list_endpoints', {})).items;
  const last = entries - 1;
  const values = { endpoint, index: last, baseIndex: 0, headIndex: last, key: 'domain', value: NEEDLE };
  const times = new Map();
  for (const operation of await readOperations(service)) {
    const each = [];
    if (operation.operationId === 'get_check')
      for (const id of ids) await service.fetch(`/api/v1/captures/${id}/check`, check);
    for (const [at, capture] of ids.entries()) {
      const captures = {
        capture,
        head: capture,
        base: operation.operationId === 'diagnose_capture' ? '' : ids.at(at - 1),
      };
      each.push((await timed(() => call(service, operation, { ...values, ...captures }))).ms);
    }
    times.set(operation.operationId, median(each));
    values.id ??= (await service.tool('list_problems', {})).items[0].id;
  }
  return times;
}

export async function withGrowth() {
  const measure = (entries) =>
    withService(
      async (service, folder) => {
        await timesAt(service, folder, WARM_UP, 2);
        return timesAt(service, folder, entries, RUNS);
      },
      { HARKEN_BACKGROUND_DIAGNOSIS: 'off' },
    );
  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  console.log(
    `\n${small.size} read operations at ${LARGE.toLocaleString('en')} entries, against ${SMALL.toLocaleString('en')}. Medians of ${RUNS}:`,
  );
  for (const [name, ms] of large)
    report(name, ms / small.get(name), TARGET, '×', `${Math.round(ms)} ms against ${Math.round(small.get(name))} ms`);
}
