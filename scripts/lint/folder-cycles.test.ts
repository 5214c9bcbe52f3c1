import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const sourceFolders = ['apps', 'packages']
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name, 'src')))
  .filter((folder) => existsSync(join(root, folder)));

type Import = [importer: string, imported: string];

/** Lists the relative imports of a package. Tests and their helpers may import anything, so they are left out. */
function importsIn(folder: string): Import[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\b(testing|cases)\b/.test(file))
    .flatMap((file) => {
      const specifiers = readFileSync(join(root, folder, file), 'utf8').matchAll(/(?:from |import\(?) ?'(\.[^']*)'/g);
      return [...specifiers].map(([, specifier]): Import => [file, join(dirname(file), specifier)]);
    });
}

/** Returns the two sibling folders that an import crosses between, or nothing if one file's folder holds the other. */
function foldersCrossedBy(files: Import): string[] {
  const [from, to] = files.map((file) =>
    dirname(file)
      .split(sep)
      .filter((name) => name !== '.'),
  );
  const depth = from.findIndex((name, at) => name !== to[at]);
  if (depth === -1 || depth === to.length || to[0] === '..') return [];
  return [from, to].map((names) => names.slice(0, depth + 1).join('/'));
}

function findCycle(imports: Import[]): string | undefined {
  const edges = imports.map(foldersCrossedBy).filter((edge) => edge.length > 0);
  const cleared = new Set<string>();
  function visit(folder: string, path: string[]): string | undefined {
    if (path.includes(folder)) return [...path.slice(path.indexOf(folder)), folder].join(' → ');
    if (cleared.has(folder)) return undefined;
    for (const [from, to] of edges) {
      const cycle = from === folder && visit(to, [...path, folder]);
      if (cycle) return cycle;
    }
    cleared.add(folder);
    return undefined;
  }
  return edges.map(([folder]) => visit(folder, [])).find(Boolean);
}

test.each(sourceFolders)('no folders in %s import each other in a circle', (folder) => {
  expect(findCycle(importsIn(folder))).toBeUndefined();
});

test('a circle is found at any depth, even if no single file is in one', () => {
  const imports: Import[] = [
    ['live/mocks/serve.ts', 'live/proxy/rules/match.ts'],
    ['live/proxy/start.ts', 'live/replay/send.ts'],
    ['live/replay/edit.ts', 'live/mocks/store.ts'],
  ];
  expect(findCycle(imports)).toBe('live/mocks → live/proxy → live/replay → live/mocks');
  expect(findCycle(imports.slice(1))).toBeUndefined();
});
