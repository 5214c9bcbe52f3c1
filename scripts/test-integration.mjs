import { ensureBrowser } from './browser.mjs';
import { ensureProgram, PROGRAMS } from './integration/programs.mjs';
import { build, run } from './run.mjs';

build('install', 'server', 'web', 'extension', 'vscode');

const env = { ...process.env };
try {
  env.HARKEN_TEST_BROWSER = await ensureBrowser();
  for (const program of PROGRAMS) env[program.variable] = ensureProgram(program);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

run('vitest', ['run', '--config', 'integration/vitest.config.ts', ...process.argv.slice(2)], env);
