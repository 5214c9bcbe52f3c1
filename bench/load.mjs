// Measures what heavy calls cost everyone else.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeBrowserFile } from './browser-file.mjs';
import { check, report, reportMemory, timed } from './figures.mjs';
import { withService } from './service.mjs';
import { upload } from './steps.mjs';

const [BODIES, ROWS, CALLERS, SEARCHES] = [4, 380_000, 8, 30];

/** Returns the longest time that `probe` took while `work` ran. */
async function longestDuring(work, probe) {
  let [isOver, longest] = [false, 0];
  const probing = (async () => {
    for (; !isOver; await sleep(20)) longest = Math.max(longest, (await timed(probe)).ms);
  })();
  await work().finally(() => (isOver = true));
  await probing;
  return longest;
}

function largeEntry(n) {
  const rows = Array.from({ length: ROWS }, (_, at) => ({ id: at + n, title: `Product ${at}`, inStock: true }));
  return {
    startedDateTime: '2026-03-02T00:00:00Z',
    request: { method: 'GET', url: `https://shop.test/catalogue/${n}` },
    response: { status: 200, content: { mimeType: 'application/json', text: JSON.stringify(rows) } },
  };
}

export function withLargeBodies() {
  return withService(async (service, folder) => {
    const file = path.join(folder, 'bodies.har');
    await writeFile(
      file,
      JSON.stringify({ log: { entries: Array.from({ length: BODIES }, (_, n) => largeEntry(n)) } }),
    );
    const capture = await upload(service, file, BODIES);
    const outline = async (index) =>
      check('The outline', (await service.tool('get_body', { capture, index, outline: true })).total, 5);
    const compare = async (index) => {
      const pair = { base: capture, head: capture, baseIndex: index, headIndex: (index + 1) % BODIES };
      check('The comparison', (await service.tool('compare_requests', pair)).total, ROWS + 1);
    };
    const one = (await timed(() => outline(0))).ms;
    const all = (call) => Promise.all(Array.from({ length: CALLERS }, (_, n) => call(n % BODIES)));
    const stall = await longestDuring(
      () => all(outline).then(() => all(compare)),
      () => service.fetch('/healthz'),
    );
    console.log(`\nOutlines and comparisons of 20 MB bodies, by ${CALLERS} callers at once:`);
    report(
      'Slowest /healthz, to one outline',
      stall / one,
      0.5,
      '×',
      `${Math.round(stall)} ms against ${Math.round(one)} ms`,
    );
    await reportMemory(service, 700);
  });
}

export function withSlowSearches() {
  return withService(async (service, folder) => {
    const file = path.join(folder, 'browser.har');
    const capture = await upload(service, file, await writeBrowserFile(file, 30e6));
    await service.tool('diagnose_capture', { capture });
    const other = await service.otherProject('other');
    await other('/api/v1/captures');
    const search = () =>
      service.tool('search_requests', { capture, filter: String.raw`body:/fail.{0,200}deadline\d/` });
    const one = (await timed(search)).ms;
    let outcomes = [];
    const load = async () => (outcomes = await Promise.allSettled(Array.from({ length: SEARCHES }, search)));
    const wait = await longestDuring(load, () => other('/api/v1/captures'));
    const refused = outcomes.filter(({ reason }) => reason?.message.includes('many searches waiting')).length;
    check('The searches', refused + outcomes.filter(({ value }) => value).length, SEARCHES);
    console.log(`\n${SEARCHES} regex searches by one member, of which ${refused} were refused:`);
    report(
      "Another project's slowest list",
      wait / one,
      1,
      '×',
      `${Math.round(wait)} ms against ${Math.round(one)} ms for one search`,
    );
  });
}
