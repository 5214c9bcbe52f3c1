// Times are ratios to `JSON.parse` of the same file in the same run, so that results are comparable between machines.
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { ENTRIES_PER_SESSION, writeCapture } from './capture.mjs';
import { median, parseWhole, report, reportMemory, timed } from './figures.mjs';
import { withService } from './service.mjs';
import { ask, compare, diagnose, QUERIES, upload } from './steps.mjs';

const ENTRIES = 100_000;
const RUNS = 3;

async function medianOver(ids, work) {
  const times = [];
  for (const [at, id] of ids.entries()) times.push((await timed(() => work(id, ids[(at + 1) % ids.length]))).ms);
  return median(times);
}

/** Each query runs only once on each capture, so that no result benefits from a cache. */
async function measure(service, folder, entries, runs, beforeUpload = () => Promise.resolve()) {
  const file = path.join(folder, 'capture.har');
  await writeCapture(file, entries, ENTRIES_PER_SESSION);
  const [{ size }, empty] = [await stat(file), await service.diskBytes()];
  console.log(`\n${entries.toLocaleString('en')} entries, ${Math.round(size / 1e6)} MB`);
  const [ids, uploads] = [[], []];
  for (let run = 0; run < runs; run += 1) {
    await beforeUpload(file);
    const { result, ms } = await timed(() => upload(service, file, entries));
    ids.push(result);
    uploads.push(ms);
  }
  const times = [['Upload', 2, median(uploads)]];
  for (const [name, target, query] of QUERIES)
    times.push([name, target, await medianOver(ids, (id) => ask(service, id, entries, query))]);
  times.push(['Diagnosis', 2, await medianOver(ids, (id) => diagnose(service, id))]);
  times.push(['Comparison', 1, await medianOver(ids, (base, head) => compare(service, base, head))]);
  return { times, disk: ((await service.diskBytes()) - empty) / runs / size };
}

/** A diagnosis that had already run in the background would seem to take no time. */
const ONLY_WHEN_ASKED = { HARKEN_BACKGROUND_DIAGNOSIS: 'off' };
let atBase;

export function atSize() {
  atBase ??= withService(async (service, folder) => {
    const parses = [];
    // Alternate the parses with the uploads, so that changes in the machine's speed affect both equally.
    const { times, disk } = await measure(service, folder, ENTRIES, RUNS, async (file) =>
      parses.push((await timed(() => parseWhole(file))).ms),
    );
    const baseline = median(parses);
    console.log(`JSON.parse takes ${Math.round(baseline)} ms. Medians of ${RUNS}, against that:`);
    for (const [name, target, ms] of times) report(name, ms / baseline, target, '×', `${Math.round(ms)} ms`);
    report('Disk, to the size of the file', disk, 0.45, '×');
    await reportMemory(service);
    return times;
  }, ONLY_WHEN_ASKED);
  return atBase;
}

export async function atMillion() {
  const base = await atSize();
  await withService(
    async (service, folder) => {
      const { times } = await measure(service, folder, 10 * ENTRIES, 2);
      console.log(`Means of 2, against the time at ${ENTRIES.toLocaleString('en')}:`);
      for (const [at, [name, , ms]] of times.entries()) report(name, ms / base[at][2], 12, '×', `${Math.round(ms)} ms`);
      await reportMemory(service);
    },
    { ...ONLY_WHEN_ASKED, HARKEN_MAX_UPLOAD_BYTES: String(2 ** 33), HARKEN_QUERY_TIMEOUT_MS: '120000' },
  );
}
