import { prepareSetup } from '../identity/accounts/setup.ts';
import { locateDatabase } from '../platform/database/reach.ts';
import { loadSecretFile } from '../platform/keys/secret-file.ts';
import { createLog } from '../platform/log.ts';
import { openServices } from '../platform/open-services.ts';
import type { Services } from '../platform/services.ts';
import { type Environment, readSettings, type Settings } from '../platform/settings/settings.ts';
import { Teardown } from '../platform/teardown.ts';
import { type App, buildApp } from './app.ts';
import { allFeatures } from './features.ts';

export interface ServiceOptions {
  readonly env: Environment;
  /** The folder that holds the migrations, the worker scripts and the dashboard. */
  readonly distDir: string;
  /** Aborting this cancels the start-up and stops whatever was already started. */
  readonly signal?: AbortSignal;
}

export interface RunningService {
  readonly url: string;
  /** The link that creates the first account. It is set only while there is no account. */
  readonly setupUrl?: string;
  readonly stop: () => Promise<void>;
}

export async function startServices(
  settings: Settings,
  options: ServiceOptions,
  teardown: Teardown,
  mayBeGuest: boolean,
): Promise<Services> {
  const database = await locateDatabase(settings, teardown, mayBeGuest);
  options.signal?.throwIfAborted();
  const secret = settings.secret ?? (await loadSecretFile(settings.dataDir));
  const log = createLog(settings.logLevel, process.stderr);
  const { services, close } = await openServices({ ...database, settings, secret, log, distDir: options.distDir });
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
    const app = await buildApp(services, allFeatures(services));
    teardown.add(app.close);
    options.signal?.throwIfAborted();
    await listen(app, settings);
    return { url: settings.publicUrl, setupUrl, stop: () => teardown.run() };
  } catch (error) {
    await teardown.run();
    throw error;
  }
}
