// Records the sample that the dashboard offers to an empty project.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ensureBrowser } from './browser.mjs';
import { build, root } from './run.mjs';

const SAMPLE = 'apps/web/src/pages/query/captures/sample.har';

build('install');

// Node 20 cannot import TypeScript by itself.
const { runnerImport } = await import('vite');
const load = async (name) => (await runnerImport(join(root, 'e2e', 'shop', name))).module;
const [{ startShop }, { recordShop }, { SAMPLE_FAULTS }] = await Promise.all(
  ['index.ts', 'record.ts', 'faults.ts'].map(load),
);

const shop = await startShop({ faults: SAMPLE_FAULTS });
try {
  const { har, outcome } = await recordShop(shop, await ensureBrowser());
  await writeFile(join(root, SAMPLE), `${har}\n`);
  console.log(`Wrote ${JSON.parse(har).log.entries.length} requests to ${SAMPLE}. The shop said: ${outcome}`);
} finally {
  await shop.close();
}
