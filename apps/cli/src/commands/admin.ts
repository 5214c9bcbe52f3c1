import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { counted } from '@harken/analyzer';
import type { Command } from 'commander';
import { DIST_DIR } from '../dist.ts';
import { withDraft } from '../draft-file.ts';
import { stopSignal } from '../signals.ts';
import { print, printJson, printNote } from '../terminal.ts';

type Api = typeof import('@harken/api');
type Contents = Awaited<ReturnType<Api['backUp']>>;

/** Loads the api on demand, so that the other commands start quickly. */
async function openApi(): Promise<[Api, Parameters<Api['restore']>[0]]> {
  const options = { env: process.env, distDir: DIST_DIR, signal: stopSignal() };
  return [await import('@harken/api'), options];
}

const describe = ({ captures, projects }: Contents): string =>
  `${counted(captures, 'capture')} in ${counted(projects, 'project')}`;

async function resetPassword(
  email: string,
  { revokeTokens = false, json }: { revokeTokens?: boolean; json?: boolean },
): Promise<void> {
  const [api, options] = await openApi();
  const recovery = await api.recoverAccount(options, email, revokeTokens);
  if (json) return printJson(recovery);
  print(`The new password of ${recovery.email} is: ${recovery.password}`);
  const tokens = revokeTokens ? `Revoked ${counted(recovery.revokedTokens, 'token')}.` : 'Their tokens still work.';
  print(`Their sessions have ended. ${tokens}`);
}

async function backUp(file: string, { json }: { json?: boolean }): Promise<void> {
  const [api, options] = await openApi();
  if (file === '-') return printNote(`Backed up ${describe(await api.backUp(options, process.stdout))}.`);
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  const contents = await withDraft(file, async (draft) => {
    const sink = createWriteStream(draft, { mode: 0o600, flags: 'wx', flush: true });
    await once(sink, 'open');
    return api.backUp(options, sink);
  });
  if (json) return printJson({ file, ...contents });
  print(`Backed up ${describe(contents)} to ${file}`);
  print(
    'Restoring needs HARKEN_SECRET, which is not in it. A generated one is the file `secret` in the data directory.',
  );
}

async function restore(file: string, { replace = false, json }: { replace?: boolean; json?: boolean }): Promise<void> {
  const [api, options] = await openApi();
  const contents = await api.restore(options, file, replace);
  if (json) printJson(contents);
  else print(`Restored ${describe(contents)}, as of ${contents.createdAt}.`);
  if (contents.staleSecretFile)
    printNote(
      `${contents.staleSecretFile} holds another secret. Start the service with this HARKEN_SECRET, or write it into that file.`,
    );
}

async function rotateSecret({ json }: { json?: boolean }): Promise<void> {
  const [api, options] = await openApi();
  const file = await api.rotateSecret(options, process.env.HARKEN_NEW_SECRET || undefined);
  if (json) return printJson({ file: file ?? null });
  print(
    file
      ? `The new secret is in ${file}`
      : 'Running replicas are not affected. Give each the new secret as HARKEN_SECRET before its next start.',
  );
  print('Earlier backups still need the old one.');
}

export function addAdmin(program: Command): void {
  const admin = program
    .command('admin')
    .description('Administer a service. Use its settings; it does not need to be running');
  const json = ['--json', 'print the result as JSON'] as const;
  admin
    .command('reset-password')
    .description('Give a person a new, random password and end their sessions')
    .argument('<email>', "the person's email address")
    .option('--revoke-tokens', 'also revoke all their tokens')
    .option(...json)
    .action(resetPassword);
  admin
    .command('backup')
    .description('Write the whole database, except kept originals, to a zip file')
    .argument('<file>', 'a new file, or - for standard output')
    .option(...json)
    .action(backUp);
  admin
    .command('restore')
    .description('Replace the database with a backup; this needs the HARKEN_SECRET that the backup was made with')
    .argument('<file>', 'a backup')
    .option('--replace', 'restore even if the database has data, and delete that data')
    .option(...json)
    .action(restore);
  admin
    .command('rotate-secret')
    .description(
      'Change HARKEN_SECRET to HARKEN_NEW_SECRET, or a generated secret to another; tokens, handles and originals stay valid',
    )
    .option(...json)
    .action(rotateSecret);
}
