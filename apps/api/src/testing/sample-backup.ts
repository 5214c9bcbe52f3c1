// Makes a backup of made-up data. Later versions restore it, to show that they can still read what this version stored.
import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import * as contract from '@harken/contract';
import type { Sql } from 'postgres';
import { openDatabase } from '../platform/database/open.ts';
import { restoreBackup } from '../server/backup/restore.ts';
import { writeBackup } from '../server/backup/write.ts';
import {
  createTestDatabase,
  MIGRATIONS_DIR,
  startReceiver,
  startTestApp,
  TEST_SECRET,
  type TestApp,
  type TestCaller,
  testCaller,
} from './index.ts';
import { OauthClient } from './oauth.ts';
import { plant } from './planted.ts';
import { walking } from './walk.ts';

/** Tokens and links depend on the public URL. Nothing is sent to it, because the app listens on its own port. */
const env = {
  HARKEN_PUBLIC_URL: 'https://harken.example',
  HARKEN_MOCK_PUBLIC_URL: 'https://mock.example',
  HARKEN_PROXY_PORT: 'off',
};

/** The operations whose answers are stored data. Other answers change with the clock or as the analysis improves. */
const STORED =
  /^(?:download_capture|get_(?:capture|request|body|check|expectation|noise_filters|project_settings|action_limits|link_templates)|list_(?:notes|messages|saved_filters|baselines|accepted_changes|members|service_accounts|expectations|trusted_authorities))$/;

export interface ExpectedAnswer {
  readonly operation: string;
  readonly args: object;
  readonly output?: unknown;
}

/** The expected answers, which are saved next to the backup. */
export interface Sample {
  readonly login: { readonly email: string; readonly password: string };
  readonly token: string;
  /** The path of a request that the mock answers with 201. */
  readonly mockPath: string;
  readonly readings: readonly ExpectedAnswer[];
}

/**
 * Restores a backup into a new database and starts a service on it. `inspect` sees the database before expired rows are
 * deleted.
 */
export async function startRestored(file: string, inspect: (sql: Sql) => Promise<void>): Promise<TestApp> {
  const connection = await createTestDatabase();
  const { sql, close } = await openDatabase(connection, MIGRATIONS_DIR);
  await restoreBackup(sql, file, { migrationsDir: MIGRATIONS_DIR, secret: TEST_SECRET, replace: false })
    .then(() => inspect(sql))
    .finally(close);
  return startTestApp({ connection, env });
}

export async function signedIn({ url, stranger }: TestApp, login: Sample['login']): Promise<TestCaller> {
  const [cookie = ''] = (await stranger.send(contract.signIn, login)).headers.getSetCookie();
  return testCaller(url, { cookie: cookie.replace(/;.*/, '') });
}

/** Returns undefined if the call is refused. */
export async function read(
  caller: TestCaller,
  { operation: name, args }: ExpectedAnswer,
): Promise<ExpectedAnswer | undefined> {
  const operation = contract.operations.find((each) => each.name === name);
  const response = operation && (await caller.send(operation, args));
  const text = await response?.text();
  if (!response?.ok) return undefined;
  // Drop the fields that are expected to differ: an export names the version that wrote it, a backup leaves
  // originals out, and a capture waits for its diagnosis only for a while.
  const output: unknown = STORED.test(name)
    ? JSON.parse(text ?? '', (key, value: unknown) =>
        /^(?:creator|originalsExpireAt|isDiagnosing)$/.test(key) ? undefined : value,
      )
    : undefined;
  return { operation: name, args, output };
}

async function fill(app: TestApp): Promise<Omit<Sample, 'token'>> {
  const receiver = await startReceiver();
  const { har, entries } = plant(1);
  const { argumentsFor, createFixtures } = walking(() => ({ app, receiver, har, mark: 'sample' }));
  const project = await app.project('shop', await app.person({ serviceAdmin: true }));
  const { admin } = project;
  const things = await createFixtures(project, contract.getCapture, true);
  const recorded = await createFixtures(project, contract.listBreakpoints, false);
  await admin.call(contract.stopRecording, { capture: recorded.captures, drainTimeout: 0 });
  await admin.call(contract.updateProjectSettings, { project: project.id, secretNames: ['tenant'] });
  await admin.call(contract.setWebhook, { url: receiver.url });
  await admin.call(contract.setLinkTemplates, { logs: 'https://logs.example/search?q={requestId}' });
  await admin.call(contract.diagnoseCapture, {});
  const client = new OauthClient(app.url);
  await client.register();
  await client.code(admin);
  const { baseUrl } = await admin.call(contract.createExpectation, {
    httpRequest: { path: '/orders' },
    httpResponse: { statusCode: 201 },
  });
  await fetch(`${baseUrl}/orders`);
  await receiver.close();

  // Skip operations on tabs, because a tab is forgotten soon after its browser disconnects.
  const reading = contract.operations.filter(
    (each) => each.route.method === 'GET' && contract.takesProject(each) && !('target' in each.input.shape),
  );
  const readings = [things, recorded].flatMap(({ captures }) =>
    reading.flatMap((operation) => {
      const args = { ...argumentsFor(operation, { ...things, captures }), project: project.id };
      const indexes =
        operation === contract.listMessages
          ? entries.flatMap((entry, at) => (entry._webSocketMessages ? at : []))
          : [undefined];
      return indexes.map((index) => ({
        operation: operation.name,
        args: index === undefined ? args : { ...args, index },
      }));
    }),
  );
  const unique = new Map(readings.map((each) => [JSON.stringify(each), each]));
  return {
    login: { email: admin.email, password: admin.password },
    mockPath: `${new URL(baseUrl).pathname}/orders`,
    readings: [...unique.values()],
  };
}

/** Writes `PLACE.zip` and `PLACE.json`. */
export async function makeSample(place: string): Promise<void> {
  const filled = await startTestApp({ env: { HARKEN_EGRESS_ALLOW: '127.0.0.1' } });
  const { login, mockPath, readings } = await fill(filled).finally(filled.close);
  const published = await startTestApp({ connection: filled.services.connection, env });
  const admin = await signedIn(published, login);
  const { token } = await admin.call(contract.createToken, {
    name: 'lasting',
    scopes: ['read'],
    expiresAt: '9000-01-01T00:00:00Z',
  });
  const answered: ExpectedAnswer[] = [];
  for (const reading of readings) answered.push(...[await read(admin, reading)].filter((each) => each !== undefined));
  await published.close();
  await writeBackup(filled.services.connection, MIGRATIONS_DIR, createWriteStream(`${place}.zip`));
  const sample: Sample = { login, token, mockPath, readings: answered };
  await writeFile(`${place}.json`, `${JSON.stringify(sample)}\n`);
}
