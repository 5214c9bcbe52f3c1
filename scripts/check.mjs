import { build, succeeds } from './run.mjs';

build('install');

const checks = [
  ['format', 'biome', ['check']],
  ['lint', 'oxlint', ['--type-aware', '--deny-warnings']],
  ['types', 'tsc', ['-p', '.']],
  ['dashboard types', 'tsc', ['-p', 'apps/web']],
  ['extension types', 'tsc', ['-p', 'apps/extension']],
];

const failed = checks.filter(([, command, args]) => !succeeds(command, args)).map(([name]) => name);
if (failed.length > 0) {
  console.error(
    `Failed: ${failed.join(', ')}.${failed.includes('format') ? ' `npm run format` fixes the first.' : ''}`,
  );
  process.exitCode = 1;
}
