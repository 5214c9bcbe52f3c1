import { appendFile } from 'node:fs/promises';
import { counted } from '@harken/analyzer';
import type { Uploaded } from '@harken/contract';
import { CallError } from '@harken/contract/client';
import type { Command } from 'commander';
import { describeRun } from '../check/run.ts';
import { type Credential, chooseCredential } from '../credentials.ts';
import { EXIT, messageOf, print, printable, printError, printJson, printNote } from '../terminal.ts';
import { markdownOfTests, reportOn, type TestReport, textOfTests } from '../test-report.ts';
import { isTraceFile } from '../trace-file.ts';
import { isFolder, NO_TRACES, uploadPath } from '../upload-path.ts';

interface PushOptions {
  readonly url?: string;
  readonly name?: string;
  readonly branch?: string;
  readonly commit?: string;
  readonly label?: string[];
  readonly keepOriginals?: boolean;
  readonly json?: boolean;
}

async function pushPath(path: string, credential: Credential, options: PushOptions): Promise<Uploaded | undefined> {
  const { name, label: labels, keepOriginals } = options;
  // Traces come from a run of tests, so its branch and commit are known.
  const isRun = (await isFolder(path)) || (await isTraceFile(path));
  const { branch, commit } = isRun ? await describeRun(options, undefined) : options;
  return uploadPath(path, credential, { name, branch, commit, labels, keepOriginals });
}

/** The upload has succeeded, so a token that may not read, or a busy service, only shortens the output. */
async function testsOf(uploaded: Uploaded, credential: Credential): Promise<TestReport | undefined> {
  if (uploaded.run === undefined && uploaded.test?.outcome !== 'failed') return undefined;
  const tests = await reportOn(uploaded, credential).catch((error: unknown) =>
    printNote(printable(`warning: The tests could not be diagnosed: ${messageOf(error)}`)),
  );
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (tests && summary) await appendFile(summary, `\n${markdownOfTests(tests)}`);
  return tests ?? undefined;
}

function report(
  file: string,
  { name, entryCount, partial, warnings, url }: Uploaded,
  tests: TestReport | undefined,
): void {
  if (tests) print(textOfTests(file, tests));
  else print(`${printable(name)}: ${counted(entryCount, 'request')}${partial ? ' (partial)' : ''}\n${printable(url)}`);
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
      const uploaded = await pushPath(file, credential, options);
      const tests = uploaded && (await testsOf(uploaded, credential));
      results.push({ file, ...(uploaded ?? { captures: [] }), failedTests: tests?.failedTests });
      if (!uploaded) printNote(printable(`${file}: ${NO_TRACES}`));
      else if (!options.json) report(file, uploaded, tests);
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
    .description('Upload captures, and print a link to each. For Playwright traces, print why each test failed')
    .argument(
      '<file...>',
      'HAR, NetLog, Fiddler or mitmproxy files (plain, gzip or zip), or Playwright traces, reports or test-results folders',
    )
    .option('--name <name>', "the name of the capture or test run (default: the file's, or its test's)")
    .option('--branch <branch>', 'the branch that it was captured on')
    .option('--commit <commit>', 'the commit that it was captured at')
    .option('--label <label>', 'a label; repeat for more', (label, earlier?: string[]) => [...(earlier ?? []), label])
    .option('--keep-originals', 'keep the secrets, encrypted, for 7 days')
    .option('--url <url>', "the service's address (default: HARKEN_URL, or the last login)")
    .option('--json', 'print a JSON list, with one result for each file')
    .action(push);
}
