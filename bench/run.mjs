// `npm run bench` runs every part, and `npm run bench -- NAME...` runs only the named ones.
import { withBrowserFiles } from './browser.mjs';
import { withCaptures } from './captures.mjs';
import { withClients } from './clients.mjs';
import { MACHINE } from './figures.mjs';
import { withGrowth } from './growth.mjs';
import { withLargeBodies, withSlowSearches } from './load.mjs';
import { withNetLog } from './netlog.mjs';
import { withProblems } from './problems.mjs';
import { withSendPage } from './send-page.mjs';
import { atMillion, atSize } from './size.mjs';
import { withTrace } from './trace.mjs';

const PARTS = {
  browser: withBrowserFiles,
  size: atSize,
  growth: withGrowth,
  bodies: withLargeBodies,
  fairness: withSlowSearches,
  million: atMillion,
  captures: withCaptures,
  clients: withClients,
  trace: withTrace,
  netlog: withNetLog,
  problems: withProblems,
  page: withSendPage,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

if (!names.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}

console.log(MACHINE);
for (const name of names) await PARTS[name]();
