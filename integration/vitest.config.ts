import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import usual from '../vitest.config.ts';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: { ...usual.test, include: ['integration/**/*.test.ts'] },
});
