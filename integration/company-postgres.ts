// A Postgres as a company's administrator would set it up: it demands TLS and a password, and its users own nothing.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { type Connection, connect } from '../apps/api/src/platform/database/connect.ts';
import { chooseAccount, handOver } from '../apps/api/src/platform/database/embedded/account.ts';
import { findBinaries, machineFolders, programPath } from '../apps/api/src/platform/database/embedded/binaries.ts';
import type { Teardown } from '../apps/api/src/platform/teardown.ts';
import { freePort, PATIENTLY } from '../apps/api/src/testing/index.ts';

export const PASSWORD = 'made-up-password';

async function awaitAnswer(connection: Connection) {
  await vi.waitFor(async () => {
    const sql = connect(connection, { max: 1 });
    await sql`select`.finally(() => sql.end());
  }, PATIENTLY);
}

export async function startCompanyPostgres(teardown: Teardown) {
  const folder = await mkdtemp(join(tmpdir(), 'harken-postgres-'));
  teardown.add(() => rm(folder, { recursive: true, force: true }));
  const [cluster, port] = [join(folder, 'cluster'), await freePort()];
  const account = await chooseAccount(cluster);
  await handOver(folder, account);
  const asOwner = { uid: account?.uid, gid: account?.gid, cwd: folder, stdio: 'ignore' } as const;
  const start = (program: string, args: string[], signal: NodeJS.Signals) => {
    const child = spawn(program, args, asOwner);
    const closed = once(child, 'close');
    teardown.add(() => {
      child.kill(signal);
      return closed;
    });
  };

  const binaries = await findBinaries({ folders: await machineFolders(), home: folder, account, major: undefined });
  const initdb = ['-D', cluster, '-U', 'postgres', '-E', 'UTF8', '--locale=C', '--no-sync'];
  execFileSync(programPath(binaries.folder, 'initdb'), initdb, asOwner);
  const certificate = join(cluster, 'server.crt');
  const subject = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${subject}`.split(' ');
  execFileSync('openssl', [...request, '-keyout', join(cluster, 'server.key'), '-out', certificate], asOwner);
  await chmod(join(cluster, 'server.key'), 0o600);
  await writeFile(
    join(cluster, 'pg_hba.conf'),
    'local all postgres trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n',
  );
  await appendFile(
    join(cluster, 'postgresql.conf'),
    `ssl = on\nfsync = off\nport = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = '${folder}'\n`,
  );
  start(programPath(binaries.folder, 'postgres'), ['-D', cluster], 'SIGQUIT');
  await awaitAnswer({ host: folder, port, username: 'postgres', database: 'postgres' });

  async function administer(database: string, statement: string) {
    const sql = connect({ host: folder, port, username: 'postgres', database }, { max: 1 });
    return sql.unsafe(statement).finally(() => sql.end());
  }
  await administer('postgres', `create user harken password '${PASSWORD}'`);

  return {
    certificate,
    administer,
    /** Creates a database that the user does not own, and returns its URL. */
    async database(name: string, grant: string) {
      await administer('postgres', `create database ${name}`);
      await administer(name, grant);
      return `postgres://harken:${PASSWORD}@127.0.0.1:${port}/${name}`;
    },
    /** Starts PgBouncer with its defaults and `settings`, and returns the URL of a database behind it. */
    async pgBouncer(database: string, settings: string) {
      const listening = await freePort();
      const [users, file] = [join(folder, 'users.txt'), join(folder, `pgbouncer-${listening}.ini`)];
      await writeFile(users, `"harken" "${PASSWORD}"\n`);
      await writeFile(
        file,
        `[databases]\n* = host=127.0.0.1 port=${port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${listening}
unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = ${users}\nserver_tls_sslmode = require\n${settings}\n`,
      );
      start(join(process.env.HARKEN_TEST_PGBOUNCER ?? '', 'pgbouncer'), [file], 'SIGKILL');
      const url = `postgres://harken:${PASSWORD}@127.0.0.1:${listening}/${database}`;
      await awaitAnswer({ url });
      return url;
    },
  };
}
