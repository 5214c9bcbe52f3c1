// Implements the `harken admin` commands. Each works whether or not the service is running.
import { randomBytes } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { type Recovery, resetPassword } from '../identity/accounts/recovery.ts';
import { writeAudit } from '../identity/audit/trail.ts';
import { openDatabase } from '../platform/database/open.ts';
import { locateDatabase, requireDatabase } from '../platform/database/reach.ts';
import { rewrapRoot } from '../platform/keys/root.ts';
import { loadSecretFile } from '../platform/keys/secret-file.ts';
import { createLog } from '../platform/log.ts';
import { readSettings, type Settings } from '../platform/settings/settings.ts';
import { MIN_SECRET_LENGTH } from '../platform/settings/variables.ts';
import { Teardown } from '../platform/teardown.ts';
import type { Contents } from './backup/format.ts';
import { restoreBackup } from './backup/restore.ts';
import { writeBackup } from './backup/write.ts';
import { type ServiceOptions, startServices } from './start.ts';

const byCommand = (operation: string): Parameters<typeof writeAudit>[1] => ({
  operation,
  channel: 'command',
  ids: [],
  argumentNames: [],
});
const migrationsIn = ({ distDir }: ServiceOptions): string => path.join(distDir, 'migrations');

async function withSettings<Result>(
  { env }: ServiceOptions,
  work: (settings: Settings, teardown: Teardown) => Promise<Result>,
): Promise<Result> {
  const teardown = new Teardown();
  try {
    return await work(readSettings(env), teardown);
  } finally {
    await teardown.run();
  }
}

export function recoverAccount(options: ServiceOptions, email: string, revokeTokens: boolean): Promise<Recovery> {
  return withSettings(options, async (settings, teardown) => {
    requireDatabase(settings);
    return resetPassword(await startServices(settings, options, teardown, true), email, { revokeTokens });
  });
}

/** Writes a backup. It does not migrate first, so a newer version can back up the database before upgrading it. */
export function backUp(options: ServiceOptions, sink: Writable): Promise<Contents> {
  return withSettings(options, async (settings, teardown) => {
    requireDatabase(settings);
    const { connection } = await locateDatabase(settings, teardown, true);
    return writeBackup(connection, migrationsIn(options), sink, options.signal);
  });
}

export interface RestoreResult extends Contents {
  /** The path of the data directory's secret file, if that file cannot decrypt the restored keys. */
  readonly staleSecretFile?: string;
}

export function restore(options: ServiceOptions, file: string, replace: boolean): Promise<RestoreResult> {
  return withSettings(options, async (settings, teardown) => {
    const { connection } = await locateDatabase(settings, teardown, true);
    const secret = settings.secret ?? (await loadSecretFile(settings.dataDir));
    const { db, sql, close } = await openDatabase(connection, migrationsIn(options));
    teardown.add(close);
    const contents = await restoreBackup(sql, file, {
      migrationsDir: migrationsIn(options),
      secret,
      replace,
      signal: options.signal,
    });
    await writeAudit({ db, log: createLog('error', process.stderr) }, byCommand('restore'));
    const secretFile = path.join(settings.dataDir, 'secret');
    const kept = await readFile(secretFile, 'utf8').catch(() => secret);
    return kept.trim() === secret.trim() ? contents : { ...contents, staleSecretFile: secretFile };
  });
}

/** Changes HARKEN_SECRET. If the service reads its secret from a file, this updates the file and returns its path. */
export function rotateSecret(options: ServiceOptions, given: string | undefined): Promise<string | undefined> {
  return withSettings(options, async (settings, teardown) => {
    requireDatabase(settings);
    if (given === undefined ? settings.secret !== undefined : given.length < MIN_SECRET_LENGTH)
      throw new Error(
        `Set HARKEN_NEW_SECRET to at least ${MIN_SECRET_LENGTH} characters, such as the output of \`openssl rand -hex 32\`.`,
      );
    const services = await startServices(settings, options, teardown, true);
    const [old, fresh] = [
      settings.secret ?? (await loadSecretFile(settings.dataDir)),
      given ?? randomBytes(32).toString('hex'),
    ];
    const file = settings.secret === undefined ? path.join(settings.dataDir, 'secret') : undefined;
    // Save the new secret before the database starts to need it, so that a crash cannot lose it.
    if (file) await writeFile(`${file}.new`, `${fresh}\n`, { mode: 0o600, flush: true });
    await rewrapRoot(services.db, old, fresh);
    if (file) await rename(`${file}.new`, file);
    await writeAudit(services, byCommand('rotate_secret'));
    return file;
  });
}
