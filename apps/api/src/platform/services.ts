import type { Database } from './database/open.ts';
import type { DatabaseWatch } from './database/watch.ts';
import type { Keys } from './keys/keyring.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { Settings } from './settings/settings.ts';
import type { Lanes } from './workers/lanes.ts';
import type { WorkerRunner } from './workers/runner.ts';

/** The infrastructure that every feature may use. */
export interface Services extends Pick<Database, 'db' | 'sql' | 'connection'> {
  readonly keys: Keys;
  readonly workers: WorkerRunner;
  readonly lanes: Lanes;
  readonly settings: Settings;
  /** The folder with the build's output: the worker scripts, and the dashboard in `web/`. */
  readonly distDir: string;
  readonly log: Log;
  readonly watch: DatabaseWatch;
  /** This is undefined unless metrics are switched on. */
  readonly metrics?: Metrics;
}
