// Measures whether a query on one capture slows down as its project fills up.
import path from 'node:path';
import { ENTRIES_PER_SESSION, writeCapture } from './capture.mjs';
import { median, report, timed } from './figures.mjs';
import { withService } from './service.mjs';
import { ask, QUERIES, upload } from './steps.mjs';

const [CAPTURES, ENTRIES, ENTRIES_OF_OTHERS, REPEATS] = [2000, 10_000, 200, 21];

/** Uses two services, because an empty project in the same service would still share the full project's tables. */
async function measure(alone, crowded, folder) {
  const [file, other] = [path.join(folder, 'asked.har'), path.join(folder, 'other.har')];
  await writeCapture(file, ENTRIES, ENTRIES_PER_SESSION);
  await writeCapture(other, ENTRIES_OF_OTHERS, ENTRIES_PER_SESSION);
  const fill = (count) =>
    Promise.all(
      [0, 1].map(async (lane) => {
        for (let at = lane; at < count; at += 2) await upload(crowded, other, ENTRIES_OF_OTHERS);
      }),
    );
  await fill(CAPTURES / 2);
  const ids = [await upload(alone, file, ENTRIES), await upload(crowded, file, ENTRIES)];
  await fill(CAPTURES / 2 - 1);

  console.log(
    `\nOne capture of ${ENTRIES.toLocaleString('en')} entries among ${CAPTURES.toLocaleString('en')}. Medians of ${REPEATS}, against it alone:`,
  );
  for (const [name, , query] of QUERIES) {
    const times = [[], []];
    for (let run = 0; run < REPEATS; run += 1)
      for (const [at, service] of [alone, crowded].entries())
        times[at].push((await timed(() => ask(service, ids[at], ENTRIES, query))).ms);
    const [empty, full] = times.map(median);
    report(name, full / empty, 1.5, '×', `${Math.round(full)} ms against ${Math.round(empty)} ms`);
  }
}

export function withCaptures() {
  return withService((alone, folder) => withService((crowded) => measure(alone, crowded, folder)));
}
