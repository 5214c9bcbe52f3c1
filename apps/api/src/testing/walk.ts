// Lets a test call any operation: it creates the things that the operation needs, and arguments that refer to them.
import { randomBytes, randomUUID } from 'node:crypto';
import type { JsonObject } from '@harken/analyzer';
import * as contract from '@harken/contract';
import { createAuthority } from '@harken/proxy/certificates';
import { fieldsOf, type JsonSchema } from '../operation/json-schema.ts';
import { onlyRow } from '../platform/database/columns.ts';
import { connectBrowser, type Receiver, type TestApp, type TestCaller, type TestProject } from './index.ts';
import { Browser, OauthClient } from './oauth.ts';

type Operation = contract.Operation;
/** The ids of the created things, by the path segment that names their kind. */
export type Fixtures = Partial<Record<string, string>>;

export interface WalkContext {
  readonly app: TestApp;
  readonly receiver: Receiver;
  /** The capture to upload to each project. Its first request has a secret. */
  readonly har: string;
  /** A marker that appears in the name of every created thing. */
  readonly mark: string;
}

export interface Walk {
  /** Returns valid arguments, which refer to `things` wherever the operation takes a capture or an id. */
  readonly argumentsFor: (operation: Operation, things?: Fixtures) => Record<string, unknown>;
  /** Creates what the operation needs. With `isWhole`, it creates one thing of every kind. */
  readonly createFixtures: (project: TestProject, operation: Operation, isWhole: boolean) => Promise<Fixtures>;
  readonly send: (
    caller: TestCaller,
    operation: Operation,
    args: object,
  ) => Promise<{ status: number; text: string; headers: Headers }>;
}

const AUTHORITY = (await createAuthority('of the walk')).cert;

export const OF_RECORDINGS = /recording|proxy_access|breakpoint|approval/;

export const needsEverything = ({ input, name }: Operation): boolean =>
  'id' in input.shape || /check|baseline|accept/.test(name);

const isOfTarget = ({ access, input }: Operation): boolean =>
  'scope' in access && access.scope === 'browser' && 'target' in input.shape;

function sample(schema: JsonSchema): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [sample(schema.items as JsonSchema)];
  if (schema.type === 'integer' || schema.type === 'number') return schema.minimum ?? 0;
  if (schema.type === 'boolean') return false;
  // This value is valid as an email address, a password and a name.
  return schema.format === 'uuid' ? randomUUID() : 'sample@example.test';
}

function argumentsIn({ receiver }: WalkContext, operation: Operation, things: Fixtures): Record<string, unknown> {
  const required = fieldsOf(operation.input).filter((field) => field.required);
  const args = Object.fromEntries(required.map(({ name, schema }) => [name, sample(schema)]));
  const capture = things.captures ?? randomUUID();
  if ('capture' in operation.input.shape) args.capture = capture;
  // These operations need one of two arguments, so their schemas require neither.
  if (operation === contract.generateCode || operation === contract.replayRequests) args.index = 0;
  if (operation === contract.createExpectation) args.httpResponse = {};
  if (operation === contract.addTrustedAuthorities) args.pem = AUTHORITY;
  if (operation === contract.deleteRequests) args.filter = 'status:401';
  if (operation === contract.replayRequests) args.origin = new URL(receiver.url).origin;
  if ('head' in operation.input.shape) Object.assign(args, { base: capture, head: capture });
  if ('request' in args && things.request) args.request = things.request;
  if ('url' in args) args.url = receiver.url;
  if (isOfTarget(operation)) args.target = things.target ?? 'tab-00000000';
  if (operation === contract.navigate) args.action = 'reload';
  if (operation === contract.pairBrowser) args.key = randomBytes(32).toString('hex');
  if (operation === contract.createProject || operation === contract.renameProject)
    args.name = randomUUID().slice(0, 8);
  if (operation === contract.deleteProject) args.name = things.projectName ?? 'another name';
  if ('handle' in args) args.handle = things.handle ?? 'REDACTED_token_0123456789ab';
  if ('id' in args) args.id = things[/([^/]+)\/:id/.exec(operation.route.path)?.[1] ?? ''] ?? randomUUID();
  return args;
}

/** Converts entries to the events that a recorder would send. */
export function eventsOf(entries: readonly JsonObject[], firstId = 0): object[] {
  return entries.flatMap((entry, at) => {
    const [id, messages] = [firstId + at, entry._webSocketMessages];
    return [
      ...(messages
        ? [
            { type: 'open', id, entry },
            { type: 'messages', id, messages },
          ]
        : []),
      { type: 'finish', id, entry },
    ];
  });
}

async function createRecordingFixtures(
  { app, har, mark }: WalkContext,
  { id: project, key, admin }: TestProject,
): Promise<Fixtures> {
  await admin.call(contract.setActionLimits, { project, intercept: true });
  const { capture, recorderUrl = '' } = await admin.call(contract.startRecording, {
    project,
    name: mark,
    recorder: 'own',
  });
  const rule = await admin.call(contract.addBreakpointRule, { project, capture, filter: `index:0 OR ${mark}` });
  const { entries } = (JSON.parse(har) as { log: { entries: JsonObject[] } }).log;
  const events = [{ type: 'hold', id: 0, entry: entries[0], stage: 'request' }, ...eventsOf(entries.slice(1), 1)];
  await fetch(recorderUrl, {
    method: 'POST',
    body: JSON.stringify({ version: 1, recorder: 'a', sequence: 1, events, final: true }),
  });
  const { paused } = await admin.call(contract.listBreakpoints, { project });
  const approvals = await app.services.sql<{ id: string }[]>`
    insert into approvals (id, project_key, capture_key, action, lines, person_id, token_id, asked_by, expires_at)
    select gen_random_uuid(), ${key}, key, 'replay', array[${mark}], ${admin.id}, gen_random_uuid(), '', now() + interval '1 hour'
    from captures where id = ${capture} returning id
  `;
  return {
    captures: capture,
    'breakpoint-rules': rule.id,
    pauses: onlyRow(paused).id,
    approvals: onlyRow(approvals).id,
  };
}

async function createOtherFixtures(
  { app, mark }: WalkContext,
  { id: project, key, admin, add }: TestProject,
  capture: string,
): Promise<Fixtures> {
  await admin.call(contract.setNoiseFilters, { project, filters: [{ name: mark, filter: mark, enabled: false }] });
  await admin.call(contract.runCheck, { project, capture });
  await admin.call(contract.pinBaseline, { project, capture, name: `${mark}-pin` });
  // Insert the accepted change directly, because running a real check would start two threads for every operation.
  const accepted = await app.services.sql<{ id: string }[]>`
    insert into accepted_changes (project_key, repository, name, key, hash, endpoint, detail, by)
    values (${key}, '', ${mark}, '', '', ${mark}, '', '') returning id
  `;
  const problems = await app.services.sql<{ id: string }[]>`
    insert into problems (project_key, cause, rules_version, rule, note) values (${key}, '', 0, 'server-error', ${mark}) returning id
  `;
  const browser = await connectBrowser(app.url, admin, project, mark);
  const trusted = await admin.call(contract.addTrustedAuthorities, {
    project,
    pem: (await createAuthority(mark)).cert,
  });
  const made = {
    'trusted-authorities': onlyRow(trusted.items),
    browsers: browser,
    problems: onlyRow(problems),
    'accepted-changes': onlyRow(accepted),
    'service-accounts': await admin.call(contract.createServiceAccount, { project, name: mark }),
    'saved-filters': await admin.call(contract.saveFilter, { project, name: mark, filter: mark }),
    notes: await admin.call(contract.addNote, { project, capture, text: mark }),
    tokens: await admin.call(contract.createToken, { project, name: mark, scopes: ['read'] }),
    expectations: await admin.call(contract.createExpectation, {
      project,
      httpRequest: { path: mark },
      httpResponse: {},
    }),
    'upload-links': await admin.call(contract.createUploadLink, { project, ticket: mark }),
    invites: await admin.call(contract.createInvite, { project, email: `${mark}@example.test`, role: 'viewer' }),
    members: await add('member'),
  };
  return { ...Object.fromEntries(Object.entries(made).map(([kind, { id }]) => [kind, id])), target: browser.target };
}

async function createFixturesFor(
  walkContext: WalkContext,
  own: TestProject,
  operation: Operation,
  isWhole: boolean,
): Promise<Fixtures> {
  const { app, har, mark } = walkContext;
  const { id: project, admin } = own;
  if (operation === contract.deleteProject) return { projectName: own.name };
  if (operation === contract.leaveProject) return { members: (await own.add('admin')).id };
  if (OF_RECORDINGS.test(operation.name)) return createRecordingFixtures(walkContext, own);
  if (isOfTarget(operation) && operation.route.method !== 'GET')
    return { target: (await connectBrowser(app.url, admin, project, mark)).target };
  if ('request' in operation.input.shape) {
    const client = new OauthClient(app.url);
    await client.register();
    return { request: await client.ask(new Browser()) };
  }
  if (operation === contract.replayRequests)
    await admin.call(contract.setActionLimits, { project, replay: true, replayHosts: ['127.0.0.1'] });
  const { id: capture } = await admin.call(
    contract.uploadCapture,
    { project, name: mark, keepOriginals: true },
    { body: har },
  );
  const { handles = {} } = await admin.call(contract.getRequest, { project, capture, index: 0 });
  return {
    captures: capture,
    handle: Object.keys(handles)[0],
    ...(isWhole && (await createOtherFixtures(walkContext, own, capture))),
  };
}

/** `walkContext` is a function because the tests are listed before their app starts. */
export function walking(walkContext: () => WalkContext): Walk {
  return {
    argumentsFor: (operation, things = {}) => argumentsIn(walkContext(), operation, things),
    createFixtures: (project, operation, isWhole) => createFixturesFor(walkContext(), project, operation, isWhole),
    async send(caller, operation, args) {
      const response = await caller.send(
        operation,
        args,
        operation.route.file === 'upload' ? { body: walkContext().har } : {},
      );
      return { status: response.status, text: await response.text(), headers: response.headers };
    },
  };
}
