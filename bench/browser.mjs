// Times what people do with a browser's file, relative to `JSON.parse` of it in the same run.
import path from 'node:path';
import { writeBrowserFile } from './browser-file.mjs';
import { check, median, parseWhole, report, reportMemory, runNode, timed } from './figures.mjs';
import { BIN, withService } from './service.mjs';
import { upload } from './steps.mjs';

const MEGABYTES = [20, 100, 200];
const [RUNS, TARGET] = [3, 5];

async function measure(service, folder, megabytes) {
  const file = path.join(folder, 'browser.har');
  const count = await writeBrowserFile(file, megabytes * 1e6);
  const harken = async (...args) => JSON.parse((await runNode(BIN, ...args, '--json')).stdout);
  const steps = {
    parse: () => parseWhole(file),
    'Upload and first diagnosis': async () => {
      const capture = await upload(service, file, count);
      check('The diagnosis', (await service.tool('diagnose_capture', { capture })).verdict, 'nothing');
    },
    'harken analyze': async () => check('analyze', (await harken('analyze', file)).totalRequests, count),
    'harken redact': async () => check('redact', (await harken('redact', file, '-o', `${file}.out`)).entryCount, count),
  };
  const times = Object.values(steps).map(() => []);
  // Alternate the steps, so that changes in the machine's speed affect all equally.
  for (let run = 0; run < RUNS; run += 1)
    for (const [at, step] of Object.values(steps).entries()) times[at].push((await timed(step)).ms);
  const [baseline, ...medians] = times.map(median);
  console.log(
    `\nA browser's file of ${megabytes} MB, ${count} requests. JSON.parse takes ${Math.round(baseline)} ms. Medians of ${RUNS}:`,
  );
  for (const [at, ms] of medians.entries())
    report(Object.keys(steps)[at + 1], ms / baseline, TARGET, '×', `${Math.round(ms)} ms`);
  await reportMemory(service, 700);
}

export async function withBrowserFiles() {
  for (const megabytes of MEGABYTES) await withService((service, folder) => measure(service, folder, megabytes));
}
