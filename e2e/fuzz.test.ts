// Each input runs in a thread with a small heap. The thread is ended if it does not answer in time.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import fc from 'fast-check';
import { Piscina } from 'piscina';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { INPUTS } from './fuzz/inputs.ts';

const { seed, times } = inject('fuzzing');
/** This limit only catches a hang. No input needs a tenth of it, unless a parser takes more than linear time. */
const PATIENCE_MS = 20_000;

/** Reports a failing input, with repeated parts shortened. */
function reporter({ failed, counterexample, errorInstance }) {
  if (!failed) return;
  const folded = String(counterexample[0]).replace(
    /(.{1,120}?)\1{30,}/gs,
    (all, piece) => `«${piece}»×${all.length / piece.length}`,
  );
  throw new Error(`With seed ${seed}: ${JSON.stringify(folded.slice(0, 3000))}`, { cause: errorInstance });
}

let folder: string;
let thread: Piscina;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'harken-fuzz-'));
  const outfile = join(folder, 'targets.cjs');
  await build({
    entryPoints: [join(import.meta.dirname, 'fuzz/targets.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    logLevel: 'error',
  });
  thread = new Piscina({
    filename: outfile,
    minThreads: 1,
    maxThreads: 1,
    resourceLimits: { maxOldGenerationSizeMb: 128 },
  });
});
afterAll(() => thread.destroy().then(() => rm(folder, { recursive: true })));

test.each([
  ['scanner', 150],
  ['trace', 60],
  ['netlog', 80],
  ['mitmproxy', 80],
  ['fiddler', 50],
  ['filter', 600],
  ['multipart', 300],
  ['redactor', 100],
  ['binary', 60],
])('any input to the %s gives a result or a refusal', { timeout: 120_000 * times }, async (target, runs) => {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(INPUTS[target], async (bytes) => {
      const outcome = await thread.run({ target, bytes }, { signal: AbortSignal.timeout(PATIENCE_MS) });
      expect(outcome).toMatch(/^result$|^.{15,700}$/s);
      outcomes.add(outcome === 'result' ? 'result' : 'refusal');
    }),
    { seed, numRuns: runs * times, endOnFailure: true, reporter },
  );
  expect([...outcomes].sort()).toEqual(
    target === 'redactor' || target === 'binary' ? ['result'] : ['refusal', 'result'],
  );
});
