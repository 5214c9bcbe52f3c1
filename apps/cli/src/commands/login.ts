import { text } from 'node:stream/consumers';
import { getCurrentToken, type Scope } from '@harken/contract';
import { createClient } from '@harken/contract/client';
import { type Command, Option } from 'commander';
import { checkToken, chooseUrl, storeCredential } from '../credentials.ts';
import { parseScopes } from '../scopes.ts';
import { print, printJson } from '../terminal.ts';

interface LoginOptions {
  readonly browser?: boolean;
  readonly paste?: boolean;
  readonly open: boolean;
  readonly scopes?: Scope[];
  readonly json?: boolean;
}

/**
 * Gets the token from the browser, a pipe or a prompt. It is never an argument, which would show in the shell's history
 * and the process list.
 */
async function readToken(url: string, { browser, paste, open, scopes }: LoginOptions): Promise<string> {
  if (browser || !open || scopes || (process.stdin.isTTY && !paste)) {
    const { askInBrowser } = await import('../browser-login.ts');
    return askInBrowser(url, scopes ?? ['read', 'write', 'record'], open);
  }
  if (!process.stdin.isTTY) return text(process.stdin);
  const { default: prompt } = await import('@inquirer/password');
  return prompt({ message: `Paste a token from ${url}`, mask: false }, { output: process.stderr });
}

async function login(givenUrl: string | undefined, options: LoginOptions): Promise<void> {
  const url = await chooseUrl(givenUrl);
  const token = checkToken(await readToken(url, options));
  const { project, owner, scopes, expiresAt } = await createClient({ baseUrl: url, token }).call(getCurrentToken, {});
  const file = await storeCredential({ url, token });
  if (options.json) return printJson({ url, project: project.name, owner, scopes, expiresAt, file });
  print(
    `Logged in to ${project.name} at ${url} as ${owner}, with ${scopes.join(', ') || 'no scope'}, until ${expiresAt.slice(0, 10)}.`,
  );
  print(`The token is stored in ${file}`);
  if (options.scopes || scopes.includes('write')) return;
  print(
    scopes.includes('record')
      ? '`harken push` and `harken check` need `write`. Log in again to add it.'
      : '`harken push` and `harken check` need `write`, and `harken record` needs `record`. Log in again to add them.',
  );
}

export function addLogin(program: Command): void {
  program
    .command('login')
    .description('Get a token in the browser, or read one from a pipe, and store it for the other commands')
    .argument('[url]', "the service's address (default: HARKEN_URL, the last login, or http://127.0.0.1:4280)")
    .option('--browser', 'use the browser even if this is not a terminal')
    .option('--no-open', 'print the address to open, and start no browser')
    .option('--scopes <scopes>', 'what to ask for in the browser (default: read,write,record)', parseScopes)
    .addOption(new Option('--paste', 'ask for a token made in the dashboard').conflicts(['browser', 'scopes', 'open']))
    .option('--json', 'print the result as JSON')
    .action(login);
}
