// Times are ratios to `JSON.parse` of the same file in the same run, so that they carry from one machine to another.
import { execFile } from 'node:child_process';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { ENDPOINTS, ENTRIES_PER_SESSION, FAILING_EVERY, NEEDLE, writeCapture } from './capture.mjs';
import { check, MACHINE, median, report, timed } from './figures.mjs';
import { withService } from './service.mjs';

const ENTRIES = 100_000;
const RUNS = 3;

function parseWhole(file) {
  return promisify(execFile)(process.execPath, ['-e', 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', file]);
}

/** Parses and uploads in turn, so that a machine whose speed drifts slows both alike. */
async function measureUpload(service, name, file, target) {
  const [parses, uploads, ids] = [[], [], []];
  for (let run = 0; run < RUNS; run += 1) {
    parses.push((await timed(() => parseWhole(file))).ms);
    const { result, ms } = await timed(() => service.upload(file));
    check(name, result.entryCount, ENTRIES);
    uploads.push(ms);
    ids.push(result.id);
  }
  const baseline = median(parses);
  report(
    name,
    median(uploads) / baseline,
    target,
    '×',
    `${Math.round(median(uploads))} ms against ${Math.round(baseline)} ms`,
  );
  return { baseline, ids };
}

const QUERIES = [
  ['Summary', 0.05, 'get_capture_summary', {}, ENTRIES],
  ['Statistics by duration', 0.05, 'get_statistics_by_duration', {}, ENTRIES],
  ['Failures', 0.05, 'investigate_failures', {}, ENTRIES / FAILING_EVERY],
  ['URL search', 0.05, 'search_requests', { url: `/${ENTRIES - 1}?sort` }, 1],
  ['Body search', 0.4, 'search_requests', { filter: `body:${NEEDLE}` }, 1],
];

async function measureComparison(service, name, ids, baseline, hasFindings) {
  const times = [];
  for (const [at, base] of (hasFindings ? ids : ids.slice(0, 1)).entries()) {
    const { result, ms } = await timed(() =>
      service.tool('compare_captures', { base, head: ids[(at + 1) % ids.length] }),
    );
    check(
      name,
      [result.total, result.matchedEndpoints, 'findings' in result].join(),
      [0, ENDPOINTS, hasFindings].join(),
    );
    times.push(ms);
  }
  report(name, median(times) / baseline, 2, '×', `${Math.round(median(times))} ms`);
}

async function measure(service, folder) {
  const file = path.join(folder, 'capture.har');
  await writeCapture(file, ENTRIES, ENTRIES_PER_SESSION);
  const { size } = await stat(file);
  console.log(`${ENTRIES} entries, ${Math.round(size / 1e6)} MB; medians of ${RUNS}`);
  console.log(`${MACHINE}\n`);

  const empty = await service.diskBytes();
  const { baseline, ids } = await measureUpload(service, 'Upload', file, 4);
  // Each capture is asked once, so that no answer comes from a repeat.
  for (const [name, target, tool, args, wanted] of QUERIES) {
    const times = [];
    for (const capture of ids) {
      const { result, ms } = await timed(() => service.tool(tool, { capture, ...args }));
      check(name, result.total ?? result.totalRequests, wanted);
      times.push(ms);
    }
    report(name, median(times) / baseline, target, '×', `${Math.round(median(times))} ms`);
  }
  const diagnoses = [];
  for (const capture of ids) {
    const { result, ms } = await timed(() => service.tool('diagnose_capture', { capture }));
    check('Diagnosis', result.items[0].rule, 'repeated-error');
    diagnoses.push(ms);
  }
  report('Diagnosis', median(diagnoses) / baseline, 2, '×', `${Math.round(median(diagnoses))} ms`);
  await measureComparison(service, 'Comparison, with findings', ids, baseline, true);
  const { ms } = await timed(async () => {
    const { total } = await service.tool('get_endpoint_history', { endpoint: 'GET api0.shop.test/v1/basket/{id}' });
    check('History', total, RUNS);
  });
  report('History of an endpoint', ms / baseline, 0.05, '×', `${Math.round(ms)} ms`);
  report('Disk, to the size of the file', ((await service.diskBytes()) - empty) / RUNS / size, 0.6, '×');

  await writeCapture(file, ENTRIES, 1);
  const fresh = await measureUpload(service, 'Upload, a new token in every entry', file, 6);
  // Only once, and last: it sets off the diagnoses that it did not wait for.
  await measureComparison(service, 'Comparison, before any diagnosis', fresh.ids.slice(0, 2), fresh.baseline, false);
  const peak = await service.peakBytes();
  if (peak) report('Peak memory, without Postgres', peak / 2 ** 20, 450, ' MB');
  else console.log('Peak memory is measured on Linux only.');
}

await withService(measure);
