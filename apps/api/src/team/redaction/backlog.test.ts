import { entry, har } from '@harken/analyzer/testing';
import * as contract from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { exported, PATIENTLY, startTestApp, type TestApp, tablesHolding, upload } from '../../testing/index.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

const backlogOf = async ({ admin, id }) =>
  (await admin.call(contract.getProjectSettings, { project: id })).capturesToRedact;
const redactAgain = ({ admin, id }) =>
  admin.call(contract.updateProjectSettings, { project: id, secretNames: ['x-tenant-proof'], redactStored: true });

test('a new secret name, and hiding addresses, reach the stored captures if that is asked for', async () => {
  const project = await app.project();
  const { admin, id } = project;
  const [value, address] = ['north-4c1e09a7b3d2f6e8', 'buyer.one@customer.test'];
  const file = har([
    entry({
      url: `https://shop.test/?who=${encodeURIComponent(address)}`,
      body: `{"echo":"${value}","logo":"logo@2x.png"}`,
    }),
    entry({ sent: { 'X-Tenant-Proof': value }, body: `{"email":"${address}"}` }),
    entry({ url: `https://shop.test/${value}`, status: 500 }),
  ]);
  const { id: capture } = await upload(admin, file, { commit: value });
  const { id: baseline } = await upload(admin, har([entry({ url: 'https://shop.test/1' })]));
  await admin.call(contract.runCheck, { capture, baseline, accept: true });
  await admin.call(contract.addNote, { capture, text: `It sends ${value} here` });
  await admin.call(contract.updateProjectSettings, {
    project: id,
    secretNames: ['x-tenant-proof'],
    redactEmails: true,
  });
  expect(await exported(admin, capture)).toContain(value);

  await admin.call(contract.updateProjectSettings, { project: id, redactStored: true });
  await expect
    .poll(async () => (await admin.call(contract.getProjectSettings, { project: id })).capturesToRedact, PATIENTLY)
    .toBe(0);
  for (const text of [value, 'buyer.one']) expect(await tablesHolding(app.services, text)).toEqual([]);
  expect(JSON.stringify(await admin.call(contract.getCheck, { capture }))).toContain(admin.email);
  const handlesIn = async (which: string) =>
    (await exported(admin, which)).match(/REDACTED_[a-z-]+_\w{12}/g)?.map((handle) => handle.slice(-12));
  const [again = [], fresh = []] = [await handlesIn(capture), await handlesIn((await upload(admin, file)).id)];
  expect(again.map((handle) => again.indexOf(handle))).toEqual(fresh.map((handle) => fresh.indexOf(handle)));
  // An email address can be guessed, so only the other value keeps the same handle across captures.
  expect(new Set(again.filter((handle) => fresh.includes(handle))).size).toBe(1);
  expect(await exported(admin, capture)).toContain('logo@2x.png');
});

test("a value that one capture shows is swept from all that the project keeps, in its admin's name", async () => {
  const [project, other] = [await app.project(), await app.project()];
  const { admin, id } = project;
  const value = 'east-9b2f6e84c1e09a7d';
  const echo = har([
    entry({ url: `https://shop.test/?v=${value}`, status: 500, body: `["${btoa(`it was ${value}`)}"]` }),
  ]);
  const { id: earlier } = await upload(admin, echo, { name: `run ${value}` });
  const { id: source } = await upload(admin, har([entry({ sent: { 'X-Tenant-Proof': value } })]));
  const { id: later } = await upload(admin, echo, { name: `run ${value}` });
  const suite = { repository: `shop/${value}` };
  await admin.call(contract.runCheck, { capture: earlier, baseline: source, accept: true, ...suite });
  await admin.call(contract.pinBaseline, { capture: earlier });
  await admin.call(contract.addNote, { capture: later, text: `It echoes ${value}` });
  await admin.call(contract.saveFilter, { name: `with ${value}`, filter: `url:${value}` });
  await admin.call(contract.setNoiseFilters, { filters: [{ name: value, filter: `body:${value}`, enabled: false }] });
  expect(await tablesHolding(app.services, value)).toEqual(
    expect.arrayContaining(['accepted_changes', 'baselines', 'checks', 'noise_filters', 'notes', 'saved_filters']),
  );

  await redactAgain(project);
  await expect.poll(() => backlogOf(project), PATIENTLY).toBe(0);
  for (const text of [value, btoa(`it was ${value}`)]) expect(await tablesHolding(app.services, text)).toEqual([]);
  const [{ filter }] = (await admin.call(contract.listSavedFilters, {})).items;
  expect((await admin.call(contract.searchRequests, { capture: later, filter })).total).toBe(1);
  expect(JSON.parse(await exported(admin, later)).log.entries[0]._harken.handles).toHaveProperty(filter.slice(4));
  // The check, its pinned baseline and its accepted changes must still have the same name.
  const [{ key }] = await app.services.sql`select key from projects where id = ${id}`;
  const suites = await app.services.sql`
    select repository, name from checks where project_key = ${key}
    union select repository, name from baselines where project_key = ${key}
    union select repository, name from accepted_changes where project_key = ${key}
  `;
  expect(suites).toHaveLength(1);
  const trail = async () =>
    (await admin.call(contract.listAuditEvents, { project: id, operation: 'redact_again' })).items;
  await expect.poll(trail, PATIENTLY).toHaveLength(4);
  expect(new Set((await trail()).map(({ person }) => person))).toEqual(new Set([admin.email]));
  await expect.poll(() => app.services.sql`select from redaction_searches`, PATIENTLY).toHaveLength(0);
  expect(await exported(other.admin, (await upload(other.admin, echo)).id)).toContain(value);
});

test('a recording is swept when it stops, even of a value whose capture is gone by then', async () => {
  const project = await app.project();
  const { admin } = project;
  const [stored, recorded] = ['west-7d4c1e09ab2f6e83', 'south-e09a7b34c1d2f6e8'];
  const { id: source } = await upload(admin, har([entry({ sent: { 'X-Tenant-Proof': stored } })]));
  await upload(admin, har([entry({ body: `["${recorded}"]` })]));
  const { id: recording, recorderUrl } = await admin.call(contract.startRecording, { recorder: 'own' });
  const events = [
    { type: 'finish', id: 1, entry: entry({ sent: { 'X-Tenant-Proof': recorded }, body: `["${stored}"]` }) },
  ];
  const body = JSON.stringify({ version: 1, recorder: 'test', sequence: 1, events, final: true });
  expect((await fetch(recorderUrl, { method: 'POST', body })).status).toBe(200);

  await redactAgain(project);
  await expect.poll(() => backlogOf(project), PATIENTLY).toBe(1);
  await admin.call(contract.deleteCapture, { capture: source });
  await admin.call(contract.stopRecording, { capture: recording, drainTimeout: 0 });
  await expect.poll(() => backlogOf(project), PATIENTLY).toBe(0);
  for (const value of [stored, recorded]) expect(await tablesHolding(app.services, value)).toEqual([]);
});

test('the mock stops serving a found value, and retention still spares the URLs that had it', async () => {
  const project = await app.project();
  const { admin } = project;
  const value = 'inner-2f6e84c19be09a7d';
  await upload(admin, har([entry({ sent: { 'X-Tenant-Proof': value } })]));
  const { id: capture } = await upload(
    admin,
    har([
      entry({ body: `{"next":"/pages/${value}"}` }),
      entry({ url: `https://api.shop.test/pages/${value}`, body: '"page"' }),
    ]),
  );
  const { baseUrl } = await admin.call(contract.mockFromCapture, { capture });
  const answer = async (path: string) => (await fetch(baseUrl + path)).json();
  expect((await answer('/ping')).next).toContain(value);
  await admin.call(contract.setRetentionPolicy, { keepUrlPatterns: [`/pages/${value}`, '/login?token=*'] });

  await redactAgain(project);
  // The mock's own recording is still open, so it stays in the backlog.
  await expect.poll(() => backlogOf(project), PATIENTLY).toBe(1);
  const { next } = await answer('/ping');
  expect(next).not.toContain(value);
  expect(await answer(next)).toBe('page');
  expect(JSON.stringify(await admin.call(contract.listExpectations, {}))).not.toContain(value);
  expect((await admin.call(contract.setRetentionPolicy, {})).policy.keepUrlPatterns).toEqual([
    '/pages/*',
    '/login?token=*',
  ]);
});
