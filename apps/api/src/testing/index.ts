// The whole service for a test: a fresh database, a real socket on loopback, and nothing mocked.
import { fileURLToPath } from 'node:url';
import { createToken, type Role } from '@harken/contract';
import { hashPassword } from '../identity/accounts/passwords.ts';
import { sessionCookieName } from '../identity/accounts/session-cookie.ts';
import { startSession } from '../identity/accounts/sessions.ts';
import { addProject } from '../identity/projects/memberships.ts';
import { people } from '../identity/tables/accounts.ts';
import { memberships } from '../identity/tables/projects.ts';
import type { FeatureFactory, Project } from '../operation/index.ts';
import { onlyRow } from '../platform/database/columns.ts';
import type { Connection } from '../platform/database/connect.ts';
import { createLog, type Log } from '../platform/log.ts';
import { openServices } from '../platform/open-services.ts';
import type { Services } from '../platform/services.ts';
import { type Environment, readSettings } from '../platform/settings/settings.ts';
import { Teardown } from '../platform/teardown.ts';
import { buildApp } from '../server/app.ts';
import { allFeatures } from '../server/features.ts';
import { type TestCaller, type TestPerson, testCaller, testToken } from './callers.ts';
import { createMigratedDatabase } from './database.ts';
import { reservePort } from './ports.ts';

export { connectBrowser, type TestBrowser } from './browser.ts';
export { type TestCaller, type TestPerson, type TestToken, testCaller } from './callers.ts';
export { createTestDatabase, databaseUrl } from './database.ts';
export { exported } from './exports.ts';
export { CLIENT_INFO, Client2025, Client2026, connect2026, REVISIONS, SHARED_VALIDATOR } from './mcp.ts';
export { freePort, reservePort } from './ports.ts';
export { type Receiver, startReceiver } from './receiver.ts';
export { PATIENTLY, sendThrough, startListener, tablesHolding } from './recording.ts';
export { ask, smallHar, upload } from './traffic.ts';

export const TEST_SECRET = 'a made-up secret for tests';
export const MIGRATIONS_DIR: string = fileURLToPath(new URL('../../migrations', import.meta.url));
export const DIST_DIR: string = fileURLToPath(new URL('../../../../dist', import.meta.url));
const PASSWORD = 'a made-up password';

export interface TestOptions {
  /** Settings, by their variables' names. */
  readonly env?: Environment;
  /** Chooses the features to serve, given the real ones. */
  readonly features?: (real: FeatureFactory[]) => FeatureFactory[];
  /** Another app's `services.connection`, which makes this app a replica of it. */
  readonly connection?: Connection;
  readonly distDir?: string;
  /** The port of an app that has closed, so that this one replaces it. */
  readonly port?: number;
}

export interface TestProject extends Project {
  readonly admin: TestPerson;
  /** Adds a new, signed-in person with this role to the project. */
  readonly add: (role: Role) => Promise<TestPerson>;
}

export interface TestApp {
  readonly url: string;
  readonly services: Services;
  readonly routes: readonly string[];
  /** The lines logged so far, at every level. */
  readonly logged: readonly string[];
  readonly stranger: TestCaller;
  /** Creates a signed-in person who is in no project. */
  readonly person: (options?: { serviceAdmin?: boolean }) => Promise<TestPerson>;
  /** Creates a project. Its admin is a new person, unless one is given. */
  readonly project: (name?: string, admin?: TestPerson) => Promise<TestProject>;
  readonly close: () => Promise<void>;
}

/** Also prints errors in full, because the log leaves out their messages and debugging a test needs them. */
function testLog(lines: string[]): Log {
  return createLog(
    'debug',
    { write: (line) => void lines.push(line) },
    {
      logMethod(args, method, level) {
        if (level >= 50) console.error(...args);
        method.apply(this, args);
      },
    },
  );
}

// Hashing is slow by design, so all test people share one hash.
let sharedHash: Promise<string> | undefined;
let serial = 0;

function population(url: string, services: Services, teardown: Teardown): Pick<TestApp, 'person' | 'project'> {
  const { db, settings } = services;
  const person: TestApp['person'] = async ({ serviceAdmin = false } = {}) => {
    sharedHash ??= hashPassword(PASSWORD);
    const email = `person-${++serial}@example.test`;
    const account = onlyRow(
      await db
        .insert(people)
        .values({ email, passwordHash: await sharedHash, serviceAdmin })
        .returning(),
    );
    const cookie = `${sessionCookieName(settings)}=${await startSession(db, account)}`;
    const caller = testCaller(url, { cookie });
    const token: TestPerson['token'] = async ({ id }, scopes = ['read', 'write']) =>
      testToken(url, await caller.call(createToken, { name: 'test', project: id, scopes }), teardown);
    return { ...caller, id: account.id, email, password: PASSWORD, cookie, token };
  };
  const project: TestApp['project'] = async (name = `project-${++serial}`, given) => {
    const admin = given ?? (await person());
    const made = await addProject(db, name, admin.id);
    if (!made) throw new Error(`This test app already has a project named ${name}.`);
    const add: TestProject['add'] = async (role) => {
      const added = await person();
      await db.insert(memberships).values({ projectKey: made.key, personId: added.id, role });
      return added;
    };
    return { ...made, admin, add };
  };
  return { person, project };
}

/** Starts the service for a test. The worker scripts and the dashboard come from the last build. */
export async function startTestApp(options: TestOptions = {}): Promise<TestApp> {
  const teardown = new Teardown();
  const { port, release } = await reservePort(options.port);
  const [proxy, mock] = [await reservePort(), await reservePort()];
  const url = `http://127.0.0.1:${port}`;
  const logged: string[] = [];
  const { services, close } = await openServices({
    settings: readSettings({
      HARKEN_PROXY_PORT: String(proxy.port),
      HARKEN_MOCK_PORT: String(mock.port),
      HARKEN_SHUTDOWN_SECONDS: '5',
      // Most tests upload captures that they never diagnose, and some count the diagnoses that they cause.
      HARKEN_BACKGROUND_DIAGNOSIS: 'off',
      ...options.env,
      HARKEN_PORT: String(port),
    }),
    connection: options.connection ?? (await createMigratedDatabase()),
    secret: TEST_SECRET,
    log: testLog(logged),
    distDir: options.distDir ?? DIST_DIR,
    migrationsDir: MIGRATIONS_DIR,
  });
  teardown.add(close);
  await Promise.all([proxy.release(), mock.release()]);
  const app = await buildApp(services, (options.features ?? ((real) => real))(allFeatures(services)));
  teardown.add(app.close);
  await release();
  await app.server.listen({ host: '127.0.0.1', port });
  return {
    url,
    services,
    routes: app.routes,
    logged,
    stranger: testCaller(url),
    ...population(url, services, teardown),
    close: () => teardown.run(),
  };
}
