// Measures whether agents still get quick answers while large files are uploaded.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ENTRIES_PER_SESSION, writeCapture } from './capture.mjs';
import { report, reportMemory, timed } from './figures.mjs';
import { withService } from './service.mjs';
import { ask, QUERIES, upload } from './steps.mjs';

const [CLIENTS, ASKED_ENTRIES, LARGE_ENTRIES, ALONE_MS] = [50, 2000, 100_000, 15_000];

/** Keeps the clients calling without a pause until `work` is done. */
async function during(clients, capture, work) {
  const [times, failures] = [[], []];
  let isOver = false;
  const asking = clients.map(async (client, first) => {
    for (let turn = first; !isOver; turn += 1) {
      const [, , query] = QUERIES[turn % QUERIES.length];
      times.push(
        (await timed(() => ask(client, capture, ASKED_ENTRIES, query).catch((error) => failures.push(error)))).ms,
      );
    }
  });
  const { ms } = await timed(() => work().finally(() => (isOver = true)));
  await Promise.all(asking);
  return { p95: times.sort((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1], calls: times.length, failures, ms };
}

export function withClients() {
  return withService(async (service, folder) => {
    const [small, large] = [path.join(folder, 'small.har'), path.join(folder, 'large.har')];
    await writeCapture(small, ASKED_ENTRIES, ENTRIES_PER_SESSION);
    await writeCapture(large, LARGE_ENTRIES, ENTRIES_PER_SESSION);
    const capture = await upload(service, small, ASKED_ENTRIES);
    const clients = await Promise.all(Array.from({ length: CLIENTS }, () => service.mcpClient()));
    await during(clients, capture, () => sleep(ALONE_MS / 5));
    const alone = await during(clients, capture, () => sleep(ALONE_MS));
    const busy = await during(clients, capture, () =>
      Promise.all([0, 1].map(() => upload(service, large, LARGE_ENTRIES))),
    );
    await Promise.all(clients.map((client) => client.close()));

    console.log(
      `\n${CLIENTS} MCP clients during two uploads of ${LARGE_ENTRIES.toLocaleString('en')} entries, which took ${Math.round(busy.ms)} ms:`,
    );
    const failures = [...alone.failures, ...busy.failures];
    report('Failed calls', failures.length, 0, '', failures[0]?.message ?? `of ${alone.calls + busy.calls}`);
    report(
      'p95, against the clients alone',
      busy.p95 / alone.p95,
      3,
      '×',
      `${Math.round(busy.p95)} ms against ${Math.round(alone.p95)} ms`,
    );
    await reportMemory(service);
  });
}
