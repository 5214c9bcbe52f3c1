import { existsSync } from 'node:fs';
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type CheckConfig, getCapture, runCheck } from '@harken/contract';
import { createClient } from '@harken/contract/client';
import type { Command } from 'commander';
import { readConfig } from '../check/config.ts';
import { junitXml } from '../check/junit.ts';
import { checkLocally } from '../check/local.ts';
import { markdownReport, type Result, textReport } from '../check/report.ts';
import { describeRun, type RunOptions } from '../check/run.ts';
import { type Credential, findCredential } from '../credentials.ts';
import { commonName, type InputFile, inputFiles } from '../input-files.ts';
import { withRetries } from '../retry.ts';
import { EXIT, print, printJson } from '../terminal.ts';
import { uploadFiles } from '../upload.ts';

interface CheckOptions extends RunOptions {
  readonly name?: string;
  readonly baseline?: string;
  readonly accept?: boolean;
  readonly config?: string;
  readonly label?: string[];
  readonly junit?: string;
  readonly markdown?: string;
  readonly url?: string;
  readonly json?: boolean;
}

const LOOKS_LIKE_PATH = /^(?!https?:\/\/)(?:.*[/\\].*|.*\.(?:har|gz|zip|saz|flows|json))$/i;

async function checkRemotely(
  files: InputFile[],
  name: string,
  credential: Credential,
  config: CheckConfig,
  options: CheckOptions,
): Promise<Result> {
  const { branch, commit, defaultBranch, ...run } = await describeRun(options, config.defaultBranch);
  const client = createClient({ baseUrl: credential.url, token: credential.token });
  // Resolve the baseline before uploading. Afterwards, `latest` or a name could mean the new capture.
  const baseline = options.baseline
    ? (await withRetries(() => client.call(getCapture, { capture: options.baseline }))).id
    : undefined;
  const { id: capture, warnings } = await uploadFiles(files, credential, {
    name,
    branch,
    commit,
    labels: options.label,
    combine: true,
  });
  const input = { ...run, capture, baseline, accept: options.accept, config: { ...config, defaultBranch } };
  const result = await withRetries(() => client.call(runCheck, input));
  return { ...result, notes: [...warnings, ...(result.notes ?? [])] };
}

async function resultOf(paths: string[], options: CheckOptions): Promise<Result> {
  const config = await readConfig(options.config);
  const files = await inputFiles(paths);
  const { name = commonName(paths), baseline } = options;
  const compareWithFile = async (given: string): Promise<Result> => {
    const base = await inputFiles([given]);
    if (options.accept)
      throw new Error(
        '--accept needs the service, which keeps what was accepted. With a baseline file, replace that file.',
      );
    return checkLocally({
      name,
      files,
      base,
      config,
      note: `Compared with ${given} on this machine. Nothing was uploaded.`,
    });
  };
  if (baseline && existsSync(baseline)) return compareWithFile(baseline);
  const credential = await findCredential(options.url);
  if (credential) return checkRemotely(files, name, credential, config, options);
  // Treat anything that looks like a path as a file, so that a typo gives an error instead of a check without a
  // baseline.
  if (baseline && LOOKS_LIKE_PATH.test(baseline)) return compareWithFile(baseline);
  const note =
    "There is no token, as on a fork's pull request, so nothing was uploaded or compared, and only the budgets apply. Set HARKEN_TOKEN for the whole check.";
  return checkLocally({ name, files, config, note });
}

async function save(file: string, text: string): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, text);
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  const result = await resultOf(paths, options);
  if (options.json) printJson(result);
  else print(textReport(result));
  if (options.junit) await save(options.junit, junitXml(result));
  if (options.markdown) await save(options.markdown, markdownReport(result));
  if (process.env.GITHUB_STEP_SUMMARY) await appendFile(process.env.GITHUB_STEP_SUMMARY, `\n${markdownReport(result)}`);
  if (result.verdict === 'failed' && !result.reportOnly) process.exitCode = EXIT.checkFailed;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('Upload a capture, compare it with its baseline, apply budgets, and exit with 1 if that fails')
    .argument('<file...>', 'HAR files, Playwright traces or folders of them, which together make one capture')
    .option(
      '--name <name>',
      "the check's name, which selects the baseline together with the repository (default: the file's or folder's name)",
    )
    .option('--baseline <capture>', 'a capture, or a file or folder to compare with on this machine')
    .option('--accept', 'accept the failing changes as intended')
    .option('--config <file>', 'budgets and rules (default: harken.config.json, if there is one)')
    .option('--junit <file>', 'also write the result as JUnit XML')
    .option('--markdown <file>', 'also write the result as Markdown')
    .option('--repository <name>', 'default: from GitHub Actions, GitLab CI or git, as are the next three')
    .option('--branch <branch>', 'the branch that it was captured on')
    .option('--commit <commit>', 'the commit that it was captured at')
    .option('--run-url <url>', 'a link to the run')
    .option('--label <label>', 'a label; repeat for more', (label, earlier?: string[]) => [...(earlier ?? []), label])
    .option('--url <url>', "the service's address (default: HARKEN_URL, or the last login)")
    .option('--json', 'print the result as JSON')
    .action(check);
}
