import { ensureBrowser } from './browser.mjs';
import { build, run } from './run.mjs';

build();

const browser = await ensureBrowser().catch((error) => {
  console.error(error.message);
  process.exit(1);
});

const env = { ...process.env, HARKEN_TEST_BROWSER: browser };
const chosen = process.argv.slice(2);

if (chosen.length > 0) {
  run('vitest', ['run', ...chosen], env);
} else {
  // Measure coverage only for the analyzer, which has a threshold. Measuring would slow the other tests down.
  run('vitest', ['run', 'packages/analyzer', '--coverage'], env);
  run('vitest', ['run', '--exclude', 'packages/analyzer/**'], env);
}
