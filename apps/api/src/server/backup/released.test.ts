// Data that a release stored must open in every later release, so never change or remove a fixture.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { listCaptures } from '@harken/contract';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS_DIR, testCaller } from '../../testing/index.ts';
import { makeSample, read, signedIn, startRestored } from '../../testing/sample-backup.ts';
import { openArchive } from './archive.ts';
import { readStatements } from './format.ts';

const FIXTURES = path.join(import.meta.dirname, 'fixtures');
/** Tables that held only what Harken works out again from the captures. */
const DROPPED = ['seen_errors'];
const current = `schema-${readStatements(MIGRATIONS_DIR).length}`;

if (process.env.HARKEN_NEW_BACKUP) await makeSample(path.join(FIXTURES, current));

const names = readdirSync(FIXTURES).flatMap((file) => /^(.+)\.zip$/.exec(file)?.[1] ?? []);

test('there is a backup of the present schema; HARKEN_NEW_BACKUP=1 makes one', () => {
  expect(names).toContain(current);
});

test.each(names)('the backup of %s is restored, and everything in it reads as it did', async (name) => {
  const file = path.join(FIXTURES, `${name}.zip`);
  const { login, token, mockPath, readings } = JSON.parse(readFileSync(path.join(FIXTURES, `${name}.json`), 'utf8'));
  const archive = await openArchive(file);
  onTestFinished(() => archive.close());
  const app = await startRestored(file, async (sql) => {
    for (const { name: table } of archive.manifest.tables.filter((each) => !DROPPED.includes(each.name))) {
      const lines = (await text(await archive.read(table))).split('\n').length - 1;
      expect(await sql`select from ${sql(table)}`, table).toHaveLength(lines);
    }
  });
  onTestFinished(() => app.close());

  const admin = await signedIn(app, login);
  expect(readings.length).toBeGreaterThan(60);
  for (const reading of readings) expect(await read(admin, reading), reading.operation).toMatchObject(reading);
  expect(
    (await testCaller(app.url, { authorization: `Bearer ${token}` }).call(listCaptures, {})).total,
  ).toBeGreaterThan(1);
  expect((await fetch(`http://127.0.0.1:${app.services.settings.mock.port}${mockPath}`)).status).toBe(201);
});

test("an upgrade finds each pin's capture, each check's default branch and when each endpoint was recorded", async () => {
  const app = await startRestored(path.join(FIXTURES, 'schema-11.zip'), async () => undefined);
  onTestFinished(() => app.close());
  const [found] = await app.services.sql`
    select (select bool_and(capture_id = id) from baselines join captures on key = capture_key) as pins,
      (select array_agg(distinct default_branch) from checks where default_branch is not null) as branches,
      (select bool_and(started_at is not null) from endpoint_summaries) as times
  `;
  expect(found).toEqual({ pins: true, branches: ['main'], times: true });
});
