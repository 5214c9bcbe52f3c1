import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';

const IMPORTS = 'no-restricted-imports';
const importing = (name: string) => `export * from '${name}';`;

/** Each case is a package or one of its folders, a line of source there, and the rule that the line breaks, if any. */
const cases: [folder: string, source: string, rule?: string][] = [
  ...['node:fs', 'node:fs/promises', 'node:net', 'node:http', 'node:child_process', 'postgres', '@harken/contract'].map(
    (name): [string, string, string] => ['packages/analyzer', importing(name), IMPORTS],
  ),
  ['packages/analyzer', "export const fs = import('node:fs');", IMPORTS],
  ['packages/analyzer', importing('../../contract/src/index.ts'), IMPORTS],
  ['packages/analyzer', 'export const now = Date.now();', 'no-restricted-properties'],
  ['packages/analyzer', 'export const get = fetch;', 'no-restricted-globals'],
  ['packages/analyzer', importing('node:zlib')],
  ['packages/contract', importing('@harken/api'), IMPORTS],
  ['packages/contract', importing('@harken/analyzer/syntax')],
  ['packages/proxy', importing('drizzle-orm/pg-core'), IMPORTS],
  ['apps/web', importing('@harken/api'), IMPORTS],
  ['apps/web', importing('@harken/contract/client')],
  ['apps/api', importing('@harken/cli'), IMPORTS],
  ['apps/api', importing('postgres')],
  ['apps/cli', importing('@harken/web'), IMPORTS],
  ['apps/cli', importing('@harken/api')],
  ['apps/api/src/store', importing('../query/captures/rows.ts'), 'layers'],
  ['apps/api/src/store/selecting', "export const app = import('../../server/app.ts');", 'layers'],
  ['apps/api/src/store', importing('../platform/errors.ts')],
  ['apps/api/src/store/selecting', importing('../live/rows.ts')],
  ['apps/web/src/ui', "export type { Me } from '../data/me.ts';", 'layers'],
  ['packages/analyzer/src/http', importing('../secrets/names.ts'), 'layers'],
  ['apps/api', 'export type Loose = any;', 'no-explicit-any'],
  ['apps/api', "export const port: number = JSON.parse('1');", 'no-unsafe-assignment'],
  ['apps/api', 'export function one() { return 1; }', 'explicit-module-boundary-types'],
  ['apps/api', "Promise.reject(new Error('lost'));", 'no-floating-promises'],
  ['apps/api', '// @ts-expect-error: it is fine\nexport const one = 1;', 'ban-ts-comment'],
];

const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'harken-lint-'));
const files = cases.map(([folder, source, rule], at) => ({
  folder,
  source,
  rule,
  path: `${folder.includes('/src/') ? folder : `${folder}/src`}/${at}.ts`,
}));
let diagnostics: { filename: string; code: string }[];

beforeAll(() => {
  for (const path of ['.oxlintrc.json', 'scripts/lint/plugin.mjs']) cpSync(join(root, path), join(scratch, path));
  writeFileSync(join(scratch, 'tsconfig.json'), '{"compilerOptions": {"strict": true}}');
  for (const { path, source } of files) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), source);
  }
  const env = { ...process.env, PATH: [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter) };
  const { stdout } = spawnSync('oxlint', ['--type-aware', '--format=json'], { cwd: scratch, env, encoding: 'utf8' });
  diagnostics = JSON.parse(stdout).diagnostics;
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test.each(files)('in $folder, $source breaks $rule', ({ path, rule }) => {
  const broken = diagnostics.filter(({ filename }) => filename === path).map(({ code }) => /\((.*)\)/.exec(code)?.[1]);
  expect(broken).toEqual(rule ? [rule] : []);
});
