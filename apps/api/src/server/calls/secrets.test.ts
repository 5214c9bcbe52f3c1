// Plants secrets, calls every operation, and searches for the secrets in all answers and all stored data.
import { entry, har as harOf } from '@harken/analyzer/testing';
import * as contract from '@harken/contract';
import { type Operation, operations, SCOPES } from '@harken/contract';
import { afterAll, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { fieldsOf } from '../../operation/json-schema.ts';
import {
  connectBrowser,
  exported,
  PATIENTLY,
  startListener,
  startReceiver,
  startTestApp,
  upload,
} from '../../testing/index.ts';
import { plant, secretsIn } from '../../testing/planted.ts';
import { OTHER_FORMATS } from '../../testing/planted-formats.ts';
import { eventsOf, needsEverything, OF_RECORDINGS, walking } from '../../testing/walk.ts';
import { RESOURCE_TEMPLATES, RESOURCES } from '../mcp/resources.ts';

const { seed, times } = inject('fuzzing');

/**
 * These operations need a code or a password, and never read a project's traffic. Their error answers are still
 * searched.
 */
const REFUSED = ['complete_setup', 'sign_in', 'change_password', 'inspect_invite', 'accept_invite'];

/** Returns argument sets that cover every enum value, every boolean and every request. */
function variantsOf(operation: Operation, count: number): object[] {
  if (operation.route.method !== 'GET' && operation.tool?.effect !== 'reads') return [{}];
  const fields = fieldsOf(operation.input);
  const choices = fields.flatMap(({ name, schema }) => {
    const values =
      schema.type === 'boolean' ? [true] : name === 'limit' ? [schema.maximum] : (schema.enum?.slice(0, 5) ?? []);
    return name === 'compression' ? [] : values.map((value) => ({ [name]: value }));
  });
  const indexes = fields.filter(({ name }) => /^(?:index|headIndex)$/.test(name)).map(({ name }) => name);
  const requests = Array.from({ length: count }, (_, at) => indexes.map((name) => ({ [name]: at }))).flat();
  const sides = 'side' in operation.input.shape ? ['request', 'response'].map((side) => ({ side })) : [{}];
  return [{}, ...choices, ...requests.flatMap((request) => sides.map((side) => ({ ...request, ...side })))];
}

describe.each(Array.from({ length: Math.ceil(times / 10) }, (_, round) => seed + round))('with seed %i', (round) => {
  const { har, entries, secrets } = plant(round);
  const answered = new Set<string>();
  let app;
  let receiver;
  const { argumentsFor, createFixtures, send } = walking(() => ({ app, receiver, har, mark: 'planted' }));
  beforeAll(async () => {
    [app, receiver] = await Promise.all([startTestApp({ env: { HARKEN_EGRESS_ALLOW: '127.0.0.1' } }), startReceiver()]);
  });
  afterAll(() => Promise.all([app.close(), receiver.close()]));

  const newProject = async () => app.project(undefined, await app.person({ serviceAdmin: true }));
  const expectClean = (text: string, place: string) => expect(secretsIn(text, secrets), place).toEqual([]);

  async function call(caller, operation: Operation, args: object) {
    const { status, text, headers } = await send(caller, operation, args);
    if (operation !== contract.revealSecret)
      expectClean(`${text} ${JSON.stringify([...headers])}`, `${operation.name} ${JSON.stringify(args)}`);
    if (status < 300) answered.add(operation.name);
    return text;
  }

  test('the search finds every secret in the file, and one that a person reveals', async () => {
    expect(secretsIn(har, secrets).sort()).toEqual(secrets.toSorted());
    const project = await newProject();
    const args = argumentsFor(contract.revealSecret, await createFixtures(project, contract.revealSecret, false));
    expect(secretsIn(await call(project.admin, contract.revealSecret, args), secrets)).toEqual([secrets[0]]);
  });

  test('no operation that takes a credential shows one', { timeout: 300_000 }, async () => {
    const kept = new Map();
    for (const operation of operations.filter(({ access }) => access.by !== 'link')) {
      const isReading = operation.route.method === 'GET' && !('request' in operation.input.shape);
      const kind = isReading ? OF_RECORDINGS.test(operation.name) : operation;
      if (!kept.has(kind)) {
        const project = await newProject();
        const things = await createFixtures(project, operation, isReading || needsEverything(operation));
        kept.set(kind, { project, things: { ...things, people: things.members, quotas: project.id } });
      }
      const { project, things } = kept.get(kind);
      const caller = operation.access.by === 'token' ? await project.admin.token(project) : project.admin;
      if (/webhook/.test(operation.name))
        await project.admin.call(contract.setWebhook, { url: receiver.url, events: [...contract.WEBHOOK_EVENTS] });
      const args = {
        ...argumentsFor(operation, things),
        ...(contract.takesProject(operation) && { project: project.id }),
      };
      for (const variant of variantsOf(operation, entries.length))
        await call(caller, operation, { ...args, ...variant });
    }
    expect(answered).toContain(contract.getRequest.name);
  });

  test('nor does a link, or a connected tab', async () => {
    const project = await newProject();
    const token = await project.admin.token(project, [...SCOPES]);
    const { id: capture } = await upload(token, har);
    const follow = (operation: Operation, url: string, args = {}) =>
      call(app.stranger, operation, { link: url.split(/[/#]/).at(-1), ...args });
    const inbox = await project.admin.call(contract.createUploadLink, { ticket: 'a' });
    const browser = await connectBrowser(app.url, project.admin, project.id, `?token=${secrets[1]}`);
    const logs = secrets.map((text, at) => ({
      number: at + 1,
      time: 0,
      level: 'log',
      source: 'console',
      text,
      stack: [text],
    }));
    const hints = { headers: secrets.map((secret) => ['x-api-key', secret]), storage: [] };
    if ((await browser.report({ console: logs }, { hints })).ok) answered.add(contract.reportTargets.name);
    await call(token, contract.getConsole, {});
    const recording = await token.call(contract.startRecording, { recorder: 'own' });
    const events = eventsOf(entries);
    const batch = JSON.stringify({ version: 1, recorder: 'a', sequence: 1, events, final: true });
    const posted = await fetch(recording.recorderUrl, { method: 'POST', body: batch });
    expectClean(await posted.text(), 'post_batch');
    if (posted.ok) answered.add(contract.postBatch.name);

    const mcp = await token.mcp();
    const linkIn = async (name: string, args: object) =>
      /https?:[^"\s]+downloads\/[\w-]+/.exec(
        JSON.stringify(await mcp.callTool({ name, arguments: { capture, ...args } })),
      )?.[0] ?? name;
    await follow(contract.downloadByLink, await linkIn('export_capture', {}));

    // An answer is given as a link only if it is too long.
    const fields = Object.fromEntries(Array.from({ length: 3000 }, (_, at) => [`field${at}`, at]));
    const padded = Array.from({ length: 40 }, (_, at) =>
      entry({ url: `https://api.shop.test/${'x'.repeat(at)}`, post: JSON.stringify(fields) }),
    );
    const large = await upload(token, harOf([...padded, ...entries]));
    await follow(contract.downloadApiSchemaByLink, await linkIn('extract_api_schema', { capture: large.id }));
    await follow(contract.downloadCodeByLink, await linkIn('generate_code', { capture: large.id, index: 0 }));
    await follow(contract.uploadByLink, (await token.call(contract.importCapture, {})).uploadUrl);
    await follow(contract.inspectUploadLink, inbox.url);
    await follow(contract.sendToUploadLink, inbox.url);
    const started = JSON.parse(await follow(contract.startBrowserRecording, browser.url, { bodies: true }));
    await follow(contract.changeBrowserRecording, browser.url, { id: started.capture, stop: true });
    await follow(contract.endPairing, browser.url);
  });

  test('nor a resource, a webhook, a mock or a replay', async () => {
    const project = await newProject();
    const token = await project.admin.token(project, [...SCOPES]);
    receiver.received.length = 0;
    await project.admin.call(contract.setWebhook, { url: receiver.url, events: [...contract.WEBHOOK_EVENTS] });
    // The webhook announces only error findings.
    const failing = [1, 2, 3, 4, 5].map((at) =>
      entry({
        at,
        url: `https://api.shop.test/pay/${encodeURIComponent(secrets[1])}`,
        status: 500,
        body: `no ${secrets[2]}`,
      }),
    );
    const { id: capture } = await upload(token, harOf([...entries, ...failing]), {
      keepOriginals: true,
      name: `of ${secrets[2]}`,
      branch: secrets[3],
    });
    await call(token, contract.runCheck, { capture, config: { budgets: [{ failures: 0 }] } });
    await call(token, contract.addNote, { capture, text: `It sent ${secrets[0]}` });
    const events = () => receiver.received.map(({ body }) => JSON.parse(body).event);
    await vi.waitFor(() => expect(events()).toEqual(expect.arrayContaining([...contract.WEBHOOK_EVENTS])), PATIENTLY);
    expectClean(JSON.stringify(receiver.received), 'the webhook');

    await createFixtures(project, contract.listBreakpoints, false);
    const mcp = await token.mcp();
    const addresses = [...RESOURCES.map(({ uri }) => uri), ...RESOURCE_TEMPLATES.map(({ uriTemplate }) => uriTemplate)];
    for (const uri of new Set(
      addresses.flatMap((each) =>
        entries.map((_, at) => each.replace('{capture}', capture).replace('{index}', String(at))),
      ),
    ))
      expectClean(JSON.stringify(await mcp.readResource({ uri })), uri);

    const { baseUrl } = await token.call(contract.mockFromCapture, { capture });
    let mocked = 0;
    for (const { request } of entries) {
      const { method, url, headers, postData } = request;
      const init = {
        method,
        body: postData?.text,
        headers: headers.map(({ name, value }) => [name, value]),
        redirect: 'manual',
      };
      // The mock closes the connection for a request that failed in the capture.
      const reply = await fetch(url.replace(/^https:\/\/[^/]+/, baseUrl), init).catch(() => undefined);
      if (!reply) continue;
      mocked += 1;
      expectClean(`${JSON.stringify([...reply.headers])} ${await reply.text()}`, `the mock's answer to ${url}`);
    }
    expect(mocked).toBeGreaterThan(entries.length * 0.75);
    await token.call(contract.resetMock, {});

    const echoing = await startListener(({ headers }, response) =>
      response.end(JSON.stringify(Object.values(headers))),
    );
    await project.admin.call(contract.setActionLimits, { replay: true, replayHosts: ['127.0.0.1'] });
    const local = await upload(token, har.replaceAll('https://api.shop.test', echoing.url), { keepOriginals: true });
    await call(project.admin, contract.replayRequests, { capture: local.id, index: 0 });
    echoing.close();
    expect(echoing.heard[0].headers.authorization).toBe(`Bearer ${secrets[0]}`);
  });

  test('nor the export of a large upload, whose entries fall to two threads in turn', async () => {
    const project = await newProject();
    const token = await project.admin.token(project);
    // Each thread takes 256 entries at a time, so this spreads the secrets over both threads.
    const spread = entries.flatMap((planted) => [planted, ...Array.from({ length: 255 }, () => entry())]);
    const { id } = await upload(token, harOf(spread).padEnd(17 * 2 ** 20));
    expectClean(await exported(token, id), 'the export');
  });

  test.each(OTHER_FORMATS)('nor the export of %s with the same traffic', async (_, write) => {
    const project = await newProject();
    const token = await project.admin.token(project);
    const { id } = await upload(token, write(entries, secrets));
    const text = await exported(token, id);
    expect(JSON.parse(text).log.entries).toHaveLength(entries.length);
    expectClean(text, 'the export');
  });

  test('every operation was reached', () => {
    expect(
      operations
        .map(({ name }) => name)
        .filter((name) => !answered.has(name))
        .sort(),
    ).toEqual(REFUSED.toSorted());
  });

  test('no table or log line holds one, not even after they were searched for', async () => {
    const project = await newProject();
    const things = await createFixtures(project, contract.searchRequests, false);
    for (const operation of operations.filter(({ tool }) => tool?.effect === 'reads'))
      for (const { name } of fieldsOf(operation.input).filter(({ schema }) => schema.type === 'string'))
        await send(project.admin, operation, { ...argumentsFor(operation, things), [name]: secrets[0] });

    const { sql } = app.services;
    for (const { name } of await sql`select tablename as name from pg_tables where schemaname = 'public'`) {
      const rows =
        await sql`select distinct (to_jsonb(t) - 'project_key' - 'capture_key')::text as row from ${sql(name)} t`;
      expectClean(rows.map(({ row }) => row).join('\n'), name);
    }
    expect(app.logged.length).toBeGreaterThan(1000);
    expectClean(app.logged.join('\n'), 'the log');
  });
});
