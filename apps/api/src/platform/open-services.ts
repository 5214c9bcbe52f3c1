import path from 'node:path';
import { startBackgroundTask } from './background.ts';
import type { Connection } from './database/connect.ts';
import { logSizer } from './database/disk.ts';
import { openDatabase } from './database/open.ts';
import { DatabaseWatch } from './database/watch.ts';
import { openKeys } from './keys/keyring.ts';
import type { Services } from './services.ts';
import { createLanes } from './workers/lanes.ts';
import { WorkerRunner } from './workers/runner.ts';

const DISK_SECONDS = 1;

export interface Dependencies extends Pick<Services, 'settings' | 'distDir' | 'log'> {
  readonly connection: Connection;
  readonly secret: string;
  readonly migrationsDir?: string;
  /** Restarts the embedded database. */
  readonly restart?: () => Promise<void>;
}

/** Migrates the database, loads the keys and creates the services that all features share. */
export async function openServices(
  dependencies: Dependencies,
): Promise<{ services: Services; close: () => Promise<void> }> {
  const { settings, distDir, log, connection, secret, migrationsDir = path.join(distDir, 'migrations') } = dependencies;
  const { db, sql, close } = await openDatabase(connection, migrationsDir);
  try {
    const keys = await openKeys(db, secret);
    const metrics = settings.metricsToken ? new (await import('./metrics.ts')).Metrics() : undefined;
    const watch = new DatabaseWatch(connection, log, {
      onKeys: (found) => keys.follow(found),
      restart: dependencies.restart,
    });
    metrics?.addGauge('harken_database_up', 'Whether Postgres answers', () => Number(!watch.isDown));
    const workers = new WorkerRunner(distDir, { connection, queryTimeoutMs: settings.queryTimeoutMs });
    const stopSizing = connection.disk && startBackgroundTask(log, DISK_SECONDS, logSizer(sql, connection.disk));
    return {
      services: { db, sql, connection, keys, workers, lanes: createLanes(), settings, distDir, log, watch, metrics },
      close: () => Promise.allSettled([watch.close(), workers.close(), stopSizing?.()]).then(close),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
