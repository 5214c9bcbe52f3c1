import { listTargets } from '@harken/contract';
import { createClient } from '@harken/contract/client';
import type { Command } from 'commander';
import { chooseCredential } from '../credentials.ts';
import { print, printable, printJson, printNote } from '../terminal.ts';

async function showTargets({ url, json }: { url?: string; json?: boolean }): Promise<void> {
  const credential = await chooseCredential(url);
  const client = createClient({ baseUrl: credential.url, token: credential.token });
  const { total, items } = await client.call(listTargets, { limit: 1000 });
  if (json) return printJson({ total, items });
  if (total === 0) printNote("No tab is connected. Open Harken's extension in your browser, and press Connect.");
  for (const target of items) print([target.id, target.title, target.url].map(printable).join('  '));
}

export function addTargets(program: Command): void {
  program
    .command('targets')
    .description('List the browser tabs that you have connected with the extension')
    .option('--url <url>', "the service's address (default: HARKEN_URL, or the stored one)")
    .option('--json', 'print them as JSON')
    .action(showTargets);
}
