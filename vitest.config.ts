import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

declare module 'vitest' {
  interface ProvidedContext {
    /** `times` multiplies the number of random inputs. */
    fuzzing: { seed: number; times: number };
  }
}

export default defineConfig({
  test: {
    provide: {
      fuzzing: { seed: Number(process.env.HARKEN_FUZZ_SEED ?? 1), times: Number(process.env.HARKEN_FUZZ_TIMES ?? 1) },
    },
    include: ['{apps,packages}/*/src/**/*.test.{ts,tsx}', 'e2e/*.test.ts', 'scripts/**/*.test.ts'],
    globalSetup: 'scripts/test-database.ts',
    // Most of a test's time is spent waiting for Postgres, a browser or a command, so two overlap well on two cores.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // A larger young generation means fewer garbage collections in the service under test.
    execArgv: ['--max-semi-space-size=64'],
    // Loading the service again for each file would take a fifth of the run.
    isolate: false,
    unstubEnvs: true,
    // These only catch a hang: tests start real databases and browsers, often on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    coverage: {
      include: ['packages/analyzer/src/**/*.ts'],
      reporter: ['text'],
      skipFull: true,
      thresholds: { lines: 95 },
    },
  },
});
