import { chmod, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { chooseAccount } from './account.ts';
import { findBinaries } from './binaries.ts';
import { createCluster, USERNAME } from './cluster.ts';
import { startServer, stopServer } from './server.ts';

let home: string;

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'harken-binaries-'));
  await chmod(home, 0o711);
});

afterEach(() => rm(home, { recursive: true, force: true }));

async function installed(major: number) {
  const folder = join(home, String(major));
  await mkdir(folder);
  for (const name of ['initdb', 'pg_ctl', 'postgres']) {
    await writeFile(join(folder, name), `#!/bin/sh\necho "${name} (PostgreSQL) ${major}.1"\n`, { mode: 0o755 });
  }
  return folder;
}

test("takes the machine's newest version for a new cluster, and the maker's for an old one", async () => {
  const request = { folders: [await installed(15), await installed(17), home], home, account: undefined };
  expect(await findBinaries({ ...request, major: undefined })).toEqual({ folder: join(home, '17'), major: 17 });
  expect(await findBinaries({ ...request, major: 15 })).toEqual({ folder: join(home, '15'), major: 15 });
});

test("runs the optional package's Postgres when the machine's is too old", async () => {
  const cluster = join(home, 'cluster');
  const account = await chooseAccount(cluster);
  const binaries = await findBinaries({ folders: [await installed(14)], home, account, major: undefined });
  expect(binaries.folder).toContain(join(home, 'binaries-'));

  const installation = { cluster, binaries, account };
  await createCluster(installation);
  const postmaster = await startServer(installation);
  const sql = postgres({ host: postmaster.host, port: postmaster.port, username: USERNAME, database: 'postgres' });
  try {
    expect([...(await sql`show server_encoding`)]).toEqual([{ server_encoding: 'UTF8' }]);
  } finally {
    await sql.end();
    await stopServer(installation, postmaster);
  }
});
