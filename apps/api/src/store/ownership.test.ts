import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = path.join(import.meta.dirname, '..');
const NAMES_A_TRAFFIC_TABLE =
  /\b(?:from|join|into|update)\s+(?:entries|headers|bodies|messages|extras|handles|originals|original_keys)\b/;

test('only the store names a traffic table in SQL', () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  );
  const withoutComments = (file: string) =>
    readFileSync(path.join(SOURCE, file), 'utf8').replace(/^\s*(?:\/\/|\/?\*).*$/gm, '');
  const layers = files
    .filter((file) => NAMES_A_TRAFFIC_TABLE.test(withoutComments(file)))
    .map((file) => file.split(path.sep)[0]);
  expect(new Set(layers)).toEqual(new Set(['store']));
});
