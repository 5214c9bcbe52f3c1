// Walks every declared operation and every route, so a new one is held to these rules with no test of its own.

import { randomBytes, randomUUID } from 'node:crypto';
import * as contract from '@harken/contract';
import { type Operation, operations, ROLES, roleAtLeast, SCOPES, takesProject } from '@harken/contract';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  connectBrowser,
  type Receiver,
  startReceiver,
  startTestApp,
  type TestApp,
  type TestCaller,
  type TestProject,
} from '../testing/index.ts';
import { Browser, OauthClient } from '../testing/oauth.ts';
import { fieldsOf, type JsonSchema } from './json-schema.ts';

const PRIVATE = 'only-in-the-north';
const HAR = JSON.stringify({
  log: {
    version: '1.2',
    entries: [
      {
        startedDateTime: '2026-01-05T09:00:00.000Z',
        time: 12,
        request: { method: 'GET', url: `https://api.shop.test/${PRIVATE}?token=made-up-7Qx2`, headers: [] },
        response: { status: 401, headers: [], content: { mimeType: 'text/plain', text: PRIVATE } },
      },
    ],
  },
});

let app: TestApp;
let receiver: Receiver;
beforeAll(async () => {
  [app, receiver] = await Promise.all([startTestApp({ env: { HARKEN_EGRESS_ALLOW: '127.0.0.1' } }), startReceiver()]);
});
afterAll(() => Promise.all([app.close(), receiver.close()]));

const where = (keep: (operation: Operation) => boolean) => operations.filter(keep);

const isOfTarget = ({ access, input }: Operation) =>
  'scope' in access && access.scope === 'browser' && 'target' in input.shape;

function sample(schema: JsonSchema): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [sample(schema.items as JsonSchema)];
  if (schema.type === 'integer' || schema.type === 'number') return schema.minimum ?? 0;
  if (schema.type === 'boolean') return false;
  // Passes as an email address, a password and a name.
  return schema.format === 'uuid' ? randomUUID() : 'sample@example.test';
}

/** Valid arguments, which point at `things` where the operation takes a capture or an id. */
function argumentsFor(operation: Operation, things: Record<string, string> = {}): Record<string, unknown> {
  const fields = fieldsOf(operation.input);
  const args = Object.fromEntries(
    fields.filter(({ required }) => required).map(({ name, schema }) => [name, sample(schema)]),
  );
  if ('capture' in operation.input.shape) args.capture = things.captures ?? randomUUID();
  // It needs one of two arguments, so its schema requires neither.
  if (operation === contract.generateCode || operation === contract.replayRequests) args.index = 0;
  if (operation === contract.createExpectation) args.httpResponse = {};
  if (operation === contract.deleteRequests) args.filter = 'status:401';
  if (operation === contract.replayRequests) args.origin = new URL(receiver.url).origin;
  if ('head' in operation.input.shape)
    Object.assign(args, { base: things.captures ?? randomUUID(), head: things.captures ?? randomUUID() });
  if ('request' in args && things.request) args.request = things.request;
  if ('url' in args) args.url = receiver.url;
  if (isOfTarget(operation)) args.target = things.target ?? 'tab-00000000';
  if (operation === contract.navigate) args.action = 'reload';
  if (operation === contract.pairBrowser) args.key = randomBytes(32).toString('hex');
  if ('handle' in args) args.handle = things.handle ?? 'REDACTED_token_0123456789ab';
  if ('id' in args) args.id = things[/([^/]+)\/:id/.exec(operation.route.path)?.[1] ?? ''] ?? randomUUID();
  return args;
}

async function send(caller: TestCaller, operation: Operation, args: object) {
  const response = await caller.send(operation, args, operation.route.file === 'upload' ? { body: HAR } : {});
  return { status: response.status, text: await response.text(), headers: response.headers };
}

const OF_RECORDINGS = /recording|proxy_access|breakpoint|approval/;

async function furnishRecording(own: TestProject): Promise<Record<string, string>> {
  const { id: project, key, admin } = own;
  const { sql } = app.services;
  await admin.call(contract.setActionLimits, { project, intercept: true });
  const { capture, recorderUrl } = await admin.call(contract.startRecording, {
    project,
    name: PRIVATE,
    recorder: 'own',
  });
  const rule = await admin.call(contract.addBreakpointRule, { project, capture, filter: PRIVATE });
  const events = [{ type: 'hold', id: 1, stage: 'request', entry: JSON.parse(HAR).log.entries[0] }];
  await fetch(recorderUrl, {
    method: 'POST',
    body: JSON.stringify({ version: 1, recorder: 'a', sequence: 1, events, final: true }),
  });
  const { paused } = await admin.call(contract.listBreakpoints, { project });
  const [approval] = await sql`
    insert into approvals (id, project_key, capture_key, action, lines, person_id, token_id, asked_by, expires_at)
    select gen_random_uuid(), ${key}, key, 'replay', array[${PRIVATE}], ${admin.id}, gen_random_uuid(), '', now() + interval '1 hour'
    from captures where id = ${capture} returning id
  `;
  return { captures: capture, 'breakpoint-rules': rule.id, pauses: paused[0].id, approvals: approval.id };
}

/** One of each thing that an argument can point at, by the path segment of its kind. */
async function furnish(own: TestProject, operation: Operation, isWhole = true): Promise<Record<string, string>> {
  const { id: project, key, admin, add } = own;
  if (OF_RECORDINGS.test(operation.name)) return furnishRecording(own);
  const connect = () => connectBrowser(app.url, admin, project, PRIVATE);
  if (isOfTarget(operation) && operation.route.method !== 'GET') return { target: (await connect()).target };
  if (operation === contract.allowConnection) {
    const client = new OauthClient(app.url);
    await client.register();
    return { request: await client.ask(new Browser()) };
  }
  if (operation === contract.replayRequests)
    await admin.call(contract.setActionLimits, { project, replay: true, replayHosts: ['127.0.0.1'] });
  const upload = await admin.call(
    contract.uploadCapture,
    { project, name: PRIVATE, keepOriginals: true },
    { body: HAR },
  );
  const { handles = {} } = await admin.call(contract.getRequest, { project, capture: upload.id, index: 0 });
  const ofCapture = { captures: upload.id, handle: Object.keys(handles).join() };
  if (!isWhole) return ofCapture;
  const token = await admin.call(contract.createToken, { project, name: PRIVATE, scopes: ['read'] });
  const uploadLink = await admin.call(contract.createUploadLink, { project, ticket: PRIVATE });
  const invite = await admin.call(contract.createInvite, { project, email: `${PRIVATE}@example.test`, role: 'viewer' });
  const saved = await admin.call(contract.saveFilter, { project, name: PRIVATE, filter: PRIVATE });
  await admin.call(contract.setNoiseFilters, {
    project,
    filters: [{ name: PRIVATE, filter: PRIVATE, enabled: false }],
  });
  await admin.call(contract.runCheck, { project, capture: upload.id });
  await admin.call(contract.pinBaseline, { project, capture: upload.id, name: `${PRIVATE}-pin` });
  // A check against a baseline would start two threads for every operation.
  const [accepted] = await app.services.sql`
    insert into accepted_changes (project_key, repository, name, key, hash, endpoint, detail, by)
    values (${key}, '', ${PRIVATE}, '', '', ${PRIVATE}, '', '') returning id
  `;
  const browser = await connect();
  return {
    browsers: browser.id,
    target: browser.target,
    'accepted-changes': accepted.id,
    'service-accounts': (await admin.call(contract.createServiceAccount, { project, name: PRIVATE })).id,
    'saved-filters': saved.id,
    notes: (await admin.call(contract.addNote, { project, capture: upload.id, text: PRIVATE })).id,
    ...ofCapture,
    tokens: token.id,
    expectations: (
      await admin.call(contract.createExpectation, { project, httpRequest: { path: PRIVATE }, httpResponse: {} })
    ).id,
    'upload-links': uploadLink.id,
    invites: invite.id,
    members: (await add('member')).id,
  };
}

const made = new Map<string, Promise<unknown>>();
/** For what is slow to make, and which no test changes in a way that matters to another. */
function shared<Thing>(key: string, make: () => Promise<Thing>): Promise<Thing> {
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Promise<Thing>;
}

/** The operations that only read share a project, which has one of everything. */
function furnished(operation: Operation) {
  const make = async (isWhole: boolean) => {
    const project = await app.project();
    return { project, things: await furnish(project, operation, isWhole) };
  };
  if (operation.route.method === 'GET')
    return shared(`reading ${OF_RECORDINGS.test(operation.name)}`, () => make(true));
  return make('id' in operation.input.shape || /check|baseline|accept/.test(operation.name));
}

test('the registry holds every declared operation once', () => {
  const declared = Object.values(contract).filter((value) => typeof value === 'object' && 'route' in value);
  expect(operations.map(({ name }) => name).sort()).toEqual(declared.map(({ name }) => name).sort());
  expect(new Set(operations.map(({ name }) => name)).size).toBe(operations.length);
});

test('the routes are the operations, and these few', () => {
  const others = ['GET /healthz', 'GET /readyz', 'GET /metrics', 'GET /api/v1/openapi.json', 'GET /', 'GET /*'];
  const cli = ['harken.mjs', 'harken.mjs.sha256', 'harken.config.schema.json'].map((file) => `GET /cli/${file}`);
  const extension = ['chrome', 'firefox'].map((name) => `GET /extension/harken-${name}.zip`);
  const mcp = ['GET /mcp', 'POST /mcp', 'DELETE /mcp'];
  const documents = ['oauth-protected-resource', 'oauth-authorization-server', 'openid-configuration'];
  const oauth = [
    ...documents.flatMap((name) => [`GET /.well-known/${name}`, `GET /.well-known/${name}/mcp`]),
    ...['authorize', 'authorize/:request', 'jwks'].map((name) => `GET /oauth/${name}`),
    ...['register', 'token', 'revoke'].map((name) => `POST /oauth/${name}`),
    'GET /connect/:request/answer',
    'OPTIONS /oauth/*',
    'OPTIONS /.well-known/*',
  ];
  const declared = operations.map(({ route }) => `${route.method} ${route.path}`);
  expect(app.routes.toSorted()).toEqual([...declared, ...others, ...cli, ...extension, ...mcp, ...oauth].sort());
});

test('only these need no credential', () => {
  expect(where(({ access }) => access.by === 'anyone').map(({ name }) => name)).toEqual([
    'get_setup_status',
    'complete_setup',
    'sign_in',
    'inspect_invite',
    'accept_invite',
  ]);
});

test.each(where(({ access }) => access.by !== 'anyone' && access.by !== 'link'))(
  '$name refuses a stranger',
  async (operation) => {
    const { id } = await app.project();
    const { status, headers } = await send(app.stranger, operation, { ...argumentsFor(operation), project: id });
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer realm="harken"']);
  },
);

test.each(where(({ access }) => access.by === 'link'))(
  '$name takes no credential in place of its link',
  async (operation) => {
    const project = await app.project();
    for (const caller of [app.stranger, project.admin, await project.admin.token(project, [...SCOPES])]) {
      expect(await send(caller, operation, { link: 'made-up', id: randomUUID() })).toMatchObject({
        status: 404,
        text: expect.stringContaining('link_not_found'),
      });
    }
  },
);

test.each(where(({ access }) => access.by === 'person' || access.by === 'project-person'))(
  '$name refuses every token',
  async (operation) => {
    const project = await app.project(undefined, await app.person({ serviceAdmin: true }));
    const token = await project.admin.token(project, [...SCOPES]);
    const answer = await send(token, operation, { ...argumentsFor(operation), project: project.id });
    expect(answer).toMatchObject({ status: 403, text: expect.stringContaining('person_required') });
  },
);

test.each(where(({ access }) => access.by === 'project'))(
  '$name takes no other scope for its own',
  async (operation) => {
    const { access, name, tool } = operation;
    const others = SCOPES.filter((scope) => 'scope' in access && scope !== access.scope);
    const { token, mcp } = await shared(others.join(), async () => {
      const project = await app.project();
      const token = await project.admin.token(project, others);
      return { token, mcp: await token.mcp() };
    });
    expect(await send(token, operation, argumentsFor(operation))).toMatchObject({
      status: 403,
      text: expect.stringContaining('scope_required'),
    });
    if (!tool) return;
    const { tools } = await shared(`tools ${others.join()}`, () => mcp.listTools());
    expect(tools.map((listed) => listed.name)).not.toContain(name);
    const result = await mcp.callTool({ name, arguments: argumentsFor(operation) });
    expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('scope') }] });
  },
);

test.each(where(takesProject))('$name admits a role exactly from its least one up', async (operation) => {
  const { access } = operation;
  const { project, people } = await shared('roles', async () => {
    const project = await app.project();
    return { project, people: await Promise.all(ROLES.map(project.add)) };
  });
  for (const [at, role] of ROLES.entries()) {
    const { text } = await send(people[at], operation, {
      ...argumentsFor(operation),
      project: project.id,
    });
    expect(text.includes('"code":"role_required"'), role).toBe('role' in access && !roleAtLeast(role, access.role));
  }
});

describe.each(where(takesProject))('$name', (operation) => {
  test('does not cross projects', async () => {
    const { project: north, things } = await furnished(operation);
    const args = argumentsFor(operation, things);
    const points = 'capture' in args || 'head' in args || 'id' in args || 'target' in args;
    const { south, token, mcp } = await shared('south', async () => {
      const south = await app.project(undefined, await app.person({ serviceAdmin: true }));
      // With two projects, a session's project is looked up from the id in its arguments.
      await app.project(undefined, south.admin);
      const token = await south.admin.token(south, [...SCOPES]);
      return { south, token, mcp: await token.mcp() };
    });

    for (const caller of operation.access.by === 'project' ? [south.admin, token] : [south.admin]) {
      for (const project of [north.id, north.name]) {
        expect((await send(caller, operation, { ...args, project })).status).toBe(404);
      }
      const atHome = await send(caller, operation, { ...args, project: south.id });
      expect(atHome.text).not.toContain(PRIVATE);
      expect(atHome.status).toBeOneOf(points ? [404] : [200, 201, 204]);
      // An expectation's id is of its writer's choosing, and names no project.
      if (points && !operation.route.path.includes(':project') && operation !== contract.getExpectation)
        expect((await send(caller, operation, args)).status).toBe(404);
    }
    if (operation.tool) {
      for (const aim of [{}, { project: north.id }, ...['latest', PRIVATE, '*'].map((capture) => ({ capture }))]) {
        const result = await mcp.callTool({ name: operation.name, arguments: { ...args, ...aim } });
        expect(JSON.stringify(result.structuredContent ?? {})).not.toContain(PRIVATE);
        if ('project' in aim || (points && !('capture' in aim))) expect(result.isError).toBe(true);
      }
    }
    // The same arguments work for their owner, so the refusals above were about the project.
    const own = operation === contract.pairBrowser ? argumentsFor(operation) : args;
    expect((await send(north.admin, operation, { ...own, project: north.id })).status).toBeLessThan(300);
  });

  test('survives hostile text in every argument', async () => {
    const { project, things } = await furnished(operation);
    const args = { ...argumentsFor(operation, things), project: project.id };
    const names = fieldsOf(operation.input)
      .filter(({ schema }) => schema.type === 'string')
      .map(({ name }) => name);
    for (const name of [...names, 'project']) {
      for (const value of ['a\0b', '\'"\\%_{[(*']) {
        expect((await send(project.admin, operation, { ...args, [name]: value })).status, name).toBeLessThan(500);
      }
    }
  });
});
