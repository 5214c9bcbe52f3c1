import { counted } from '@harken/analyzer';
import type { Uploaded } from '@harken/contract';
import { CallError } from '@harken/contract/client';
import type { Command } from 'commander';
import { type Credential, chooseCredential } from '../credentials.ts';
import { inputFile } from '../input-files.ts';
import { EXIT, messageOf, print, printable, printError, printJson, printNote } from '../terminal.ts';
import { uploadFiles } from '../upload.ts';

interface PushOptions {
  readonly url?: string;
  readonly name?: string;
  readonly branch?: string;
  readonly commit?: string;
  readonly label?: string[];
  readonly keepOriginals?: boolean;
  readonly json?: boolean;
}

async function pushFile(path: string, credential: Credential, options: PushOptions): Promise<Uploaded> {
  const file = await inputFile(path);
  const { name = file.name.slice(0, 200), branch, commit, label: labels, keepOriginals } = options;
  return uploadFiles([file], credential, { name, branch, commit, labels, keepOriginals });
}

function report({ name, entryCount, partial, warnings, url }: Uploaded): void {
  print(`${printable(name)}: ${counted(entryCount, 'request')}${partial ? ' (partial)' : ''}\n${printable(url)}`);
  for (const warning of warnings) printNote(`warning: ${printable(warning)}`);
}

async function push(files: string[], options: PushOptions): Promise<void> {
  if (options.name !== undefined && files.length > 1)
    throw new Error('--name names one capture. Push one file with it, or leave it out.');
  const credential = await chooseCredential(options.url);
  const results: object[] = [];
  // Continue after a bad file, so that the others are still uploaded.
  for (const file of files) {
    try {
      const uploaded = await pushFile(file, credential, options);
      results.push({ file, ...uploaded });
      if (!options.json) report(uploaded);
    } catch (error) {
      results.push({
        file,
        error: { code: error instanceof CallError ? error.code : 'not_sent', message: messageOf(error) },
      });
      printError(printable(`${file}: ${messageOf(error)}`));
      process.exitCode = EXIT.error;
    }
  }
  if (options.json) printJson(results);
}

export function addPush(program: Command): void {
  program
    .command('push')
    .description('Upload captures, and print a link to each')
    .argument('<file...>', 'HAR files: plain, gzip or zip')
    .option('--name <name>', "the capture's name (default: the file's)")
    .option('--branch <branch>', 'the branch that it was captured on')
    .option('--commit <commit>', 'the commit that it was captured at')
    .option('--label <label>', 'a label; repeat for more', (label, earlier?: string[]) => [...(earlier ?? []), label])
    .option('--keep-originals', 'keep the secrets, encrypted, for 7 days')
    .option('--url <url>', "the service's address (default: HARKEN_URL, or the last login)")
    .option('--json', 'print a JSON list, with one result for each file')
    .action(push);
}
