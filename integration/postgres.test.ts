// Runs the service on a Postgres that demands TLS, as a user who owns nothing, directly and behind Debian's PgBouncer.
import { createWriteStream } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../apps/api/src/platform/database/open.ts';
import { Teardown } from '../apps/api/src/platform/teardown.ts';
import { restoreBackup } from '../apps/api/src/server/backup/restore.ts';
import { writeBackup } from '../apps/api/src/server/backup/write.ts';
import {
  exported,
  MIGRATIONS_DIR,
  smallHar,
  startTestApp,
  TEST_SECRET,
  upload,
} from '../apps/api/src/testing/index.ts';
import * as contract from '../packages/contract/src/index.ts';
import { PASSWORD, startCompanyPostgres } from './company-postgres.ts';

const MAY_CREATE = 'grant usage, create on schema public to harken';
const teardown = new Teardown();
let postgres: Awaited<ReturnType<typeof startCompanyPostgres>>;

beforeAll(async () => void (postgres = await startCompanyPostgres(teardown)));
afterAll(() => teardown.run());

const open = async (url: string) => (await openDatabase({ url }, MIGRATIONS_DIR)).close();

/** Uploads, diagnoses, searches, backs up and restores, each of which opens connections of its own. */
async function expectWorking(url: string) {
  const app = await startTestApp({ connection: { url } });
  onTestFinished(app.close);
  const project = await app.project();
  const token = await project.admin.token(project, ['read', 'write', 'manage']);
  const { id } = await upload(token, smallHar(200, 500));
  expect((await token.call(contract.diagnoseCapture, { capture: id })).findings).not.toEqual([]);
  expect((await token.call(contract.searchRequests, { capture: id, filter: 'status:500' })).total).toBe(1);
  const before = await exported(token, id);

  const file = join(dirname(postgres.certificate), `${id}.zip`);
  await writeBackup({ url }, MIGRATIONS_DIR, createWriteStream(file));
  await token.call(contract.deleteCapture, { capture: id });
  await restoreBackup(app.services.sql, file, { migrationsDir: MIGRATIONS_DIR, secret: TEST_SECRET, replace: true });
  expect(await exported(token, id)).toBe(before);
}

test('a plain URL uses TLS, and a user who may only create tables can run the service', async () => {
  const url = await postgres.database('plain', MAY_CREATE);
  await expectWorking(url);
  await expect(open(`${url}?sslmode=disable`)).rejects.toThrow(/Could not connect.*no encryption/);
});

test('verify-full checks the authority and the host name', async () => {
  const url = `${await postgres.database('verified', MAY_CREATE)}?sslmode=verify-full`;
  const named = url.replace('127.0.0.1', 'localhost');
  await expect(open(named)).rejects.toThrow(/self-signed certificate.*sslrootcert=FILE/);
  await expect(open(`${url}&sslrootcert=${postgres.certificate}`)).rejects.toThrow(/a host name that the certificate/);
  await open(`${named}&sslrootcert=${postgres.certificate}`);
});

test("the tables go into the user's own schema where there is one", async () => {
  await expectWorking(await postgres.database('own', 'create schema harken authorization harken'));
  expect(await postgres.administer('own', "select from pg_tables where schemaname = 'public'")).toHaveLength(0);
});

test("a user who may not create tables gets Postgres's reason and the grant to ask for", async () => {
  const { message } = await open(await postgres.database('closed', 'select')).catch((error) => error);
  expect(message).toMatch(/permission denied for schema public.*GRANT USAGE, CREATE/);
  expect(message).not.toContain(PASSWORD);
});

test('everything works behind PgBouncer in session mode', async () => {
  await postgres.database('pooled', MAY_CREATE);
  await expectWorking(await postgres.pgBouncer('pooled', 'pool_mode = session'));
});

test.each(['pool_mode = transaction', 'pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 3'])(
  'the service refuses to start behind PgBouncer with %j',
  async (settings) => {
    await expect(open(await postgres.pgBouncer('postgres', settings))).rejects.toThrow(
      /transaction mode.*pool_mode = session/,
    );
  },
);
