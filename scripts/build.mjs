import { buildExtension } from './build/extension.mjs';
import { install } from './build/install.mjs';
import { buildServer } from './build/server.mjs';
import { buildVscode } from './build/vscode.mjs';
import { buildWeb } from './build/web.mjs';

const steps = new Map([
  ['install', install],
  ['server', buildServer],
  ['web', buildWeb],
  ['extension', buildExtension],
  ['vscode', buildVscode],
]);
const names = process.argv.length > 2 ? process.argv.slice(2) : ['install', 'server', 'web', 'extension'];

if (!names.every((name) => steps.has(name))) {
  console.error(`Usage: node scripts/build.mjs [${[...steps.keys()].join('] [')}]`);
  process.exit(2);
}

for (const name of names) {
  try {
    await steps.get(name)();
  } catch (error) {
    console.error(`The ${name} step failed: ${error.message}`);
    process.exit(1);
  }
}
