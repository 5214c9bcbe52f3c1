import { execFile } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { promisify } from 'node:util';

export const MACHINE = `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`;

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function timed(work) {
  const started = performance.now();
  const result = await work();
  return { result, ms: performance.now() - started };
}

export const runNode = (...args) => promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 26 });

/** Most times are given relative to this. */
export const parseWhole = (file) => runNode('-e', 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', file);

export function check(name, got, wanted) {
  if (got !== wanted) throw new Error(`${name} gave ${got}, not ${wanted}.`);
}

export function report(name, figure, target, unit, detail = '') {
  const shown = unit === '×' ? figure.toPrecision(2) : Math.round(figure);
  const verdict = figure <= target ? 'within' : 'OVER';
  console.log(
    `${name.padEnd(36)}${`${shown}${unit}`.padStart(8)}   ${`${verdict} ${target}${unit}`.padEnd(16)}${detail}`,
  );
  if (figure > target) process.exitCode = 1;
}

export async function reportMemory(service, target = 450) {
  const peak = await service.peakBytes();
  if (peak) report('Peak memory, without Postgres', peak / 2 ** 20, target, ' MB');
  else console.log('Peak memory is measured on Linux only.');
}
