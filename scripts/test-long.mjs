import { randomInt } from 'node:crypto';
import { ensureBrowser } from './browser.mjs';
import { build, run } from './run.mjs';

build();

const env = { HARKEN_FUZZ_SEED: String(randomInt(2 ** 30)), HARKEN_FUZZ_TIMES: '30', ...process.env };
console.log(`HARKEN_FUZZ_SEED=${env.HARKEN_FUZZ_SEED} HARKEN_FUZZ_TIMES=${env.HARKEN_FUZZ_TIMES}`);
run('vitest', ['run', 'e2e/fuzz.test.ts', 'calls/secrets.test.ts', 'e2e/check.test.ts'], {
  ...env,
  HARKEN_TEST_BROWSER: await ensureBrowser(),
});
