import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Recovery, resetPassword } from './accounts/recovery.ts';
import { prepareSetup } from './accounts/setup.ts';
import type { Connection } from './database/connect.ts';
import { claimDataDir, startEmbeddedPostgres } from './database/embedded/index.ts';
import { features } from './features.ts';
import { type App, buildApp } from './http/app.ts';
import { loadSecretFile } from './keys/secret-file.ts';
import { createLog } from './log.ts';
import { openServices } from './open-services.ts';
import type { Services } from './services.ts';
import { type Environment, readSettings, type Settings } from './settings.ts';
import { Teardown } from './teardown.ts';

export { DataDirInUse } from './database/embedded/lock.ts';

export interface ServiceOptions {
  readonly env: Environment;
  /** Holds the migrations, the workers and the dashboard. */
  readonly distDir: string;
  /** Gives up a start that is under way, and stops what it had started. */
  readonly signal?: AbortSignal;
}

export interface RunningService {
  readonly url: string;
  /** While there is no account. */
  readonly setupUrl?: string;
  readonly stop: () => Promise<void>;
}

/** Whoever holds the data directory stops its Postgres, also one that a killed run left. A guest leaves it running. */
async function startDatabase({ dataDir }: Settings, teardown: Teardown, mayBeGuest: boolean): Promise<Connection> {
  const release = await claimDataDir(dataDir).catch((error: unknown) => {
    if (!mayBeGuest) throw error;
  });
  if (release) teardown.add(release);
  const postgres = await startEmbeddedPostgres(dataDir);
  if (release) teardown.add(() => postgres.stop());
  return postgres.connection;
}

async function startServices(
  settings: Settings,
  options: ServiceOptions,
  teardown: Teardown,
  mayBeGuest: boolean,
): Promise<Services> {
  const connection = settings.databaseUrl
    ? { url: settings.databaseUrl }
    : await startDatabase(settings, teardown, mayBeGuest);
  options.signal?.throwIfAborted();
  const secret = settings.secret ?? (await loadSecretFile(settings.dataDir));
  const log = createLog(settings.logLevel, process.stderr);
  const { services, close } = await openServices({ settings, connection, secret, log, distDir: options.distDir });
  teardown.add(close);
  options.signal?.throwIfAborted();
  return services;
}

async function listen({ server }: App, { host, port }: Settings): Promise<void> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    const cause = code === 'EADDRINUSE' ? 'another program is using it' : code;
    throw new Error(`Cannot listen on ${host} port ${port}: ${cause}. Choose another with HARKEN_PORT or HARKEN_HOST.`);
  }
}

export async function startService(options: ServiceOptions): Promise<RunningService> {
  const settings = readSettings(options.env);
  const teardown = new Teardown();
  try {
    const services = await startServices(settings, options, teardown, false);
    const setupUrl = await prepareSetup(services);
    const app = await buildApp(services, features);
    teardown.add(app.close);
    options.signal?.throwIfAborted();
    await listen(app, settings);
    return { url: settings.publicUrl, setupUrl, stop: () => teardown.run() };
  } catch (error) {
    await teardown.run();
    throw error;
  }
}

/** Works beside a running service or without one. */
export async function recoverAccount(options: ServiceOptions, email: string, revokeTokens: boolean): Promise<Recovery> {
  const settings = readSettings(options.env);
  if (!settings.databaseUrl && !existsSync(path.join(settings.dataDir, 'postgres'))) {
    throw new Error(
      `There is no Harken database in ${settings.dataDir}. Run this with the service's HARKEN_DATA_DIR or DATABASE_URL.`,
    );
  }
  const teardown = new Teardown();
  try {
    return await resetPassword(await startServices(settings, options, teardown, true), email, { revokeTokens });
  } finally {
    await teardown.run();
  }
}
