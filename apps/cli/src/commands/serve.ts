import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { DIST_DIR } from '../dist.ts';
import { stopSignal } from '../signals.ts';
import { print, printJson } from '../terminal.ts';

function announce(url: string, setupUrl: string | undefined): void {
  print(`Harken is running at ${url}`);
  if (setupUrl) print(`Open this one-time link to make the first admin:\n${setupUrl}`);
}

async function serve({ json }: { json?: boolean }): Promise<void> {
  const signal = stopSignal();
  const stopped = once(signal, 'abort');
  // By default V8 lets each thread's heap grow to four times its live data before it collects garbage.
  setFlagsFromString('--heap-growing-percent=50');
  // Load the api on demand, so that the other commands start quickly.
  const { startService } = await import('@harken/api');
  const service = await startService({ env: process.env, distDir: DIST_DIR, signal }).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!service) return;
  const { url, setupUrl } = service;
  if (json) printJson({ url, setupUrl });
  else announce(url, setupUrl);
  await stopped;
  await service.stop();
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('Run the service')
    .option('--json', 'print the address and the setup link as JSON')
    .addHelpText(
      'after',
      '\nSettings are environment variables, such as HARKEN_PORT, HARKEN_PUBLIC_URL, HARKEN_DATA_DIR and\nDATABASE_URL. docs/reference.md lists them all.',
    )
    .action(serve);
}
