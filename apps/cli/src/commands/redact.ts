import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { type Capture, counted, type Entry, type Facts, harText } from '@harken/analyzer';
import type { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { type NameOptions, withCapture, withNameOptions } from '../local-capture.ts';
import { inertJson, messageOf, print, printable, printJson, printNote } from '../terminal.ts';

interface RedactOptions extends NameOptions {
  readonly output?: string;
  readonly json?: boolean;
}

/** Through a second name, so that a failure leaves no half file and harms no earlier one. */
async function writeWhole(output: string, text: AsyncIterable<string>): Promise<void> {
  const existing = await stat(output).catch(() => undefined);
  const draft = existing && !existing.isFile() ? output : `${output}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await pipeline(text, createWriteStream(draft));
    if (draft !== output) await rename(draft, output);
  } catch (error) {
    if (draft !== output) await rm(draft, { force: true });
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Error(printable(`${output} cannot be written (${messageOf(error).split(',')[0]}). Check the path.`));
  }
}

async function* forTerminal(text: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const part of text) yield inertJson(part);
}

export async function writeRedacted(
  capture: Capture,
  output: string | undefined,
): Promise<{ entryCount: number; handleCount: number }> {
  const facts = new Map<string, Facts>();
  let entryCount = 0;
  async function* batches(): AsyncGenerator<Entry[]> {
    for await (const { entry } of capture.rows((secret) => facts.set(secret.handle, secret.facts))) {
      entryCount += 1;
      yield [entry];
    }
  }
  const text = harText({
    batches: batches(),
    factsOf: () => Promise.resolve(facts),
    log: () => capture.log,
    version: manifest.version,
  });
  if (output === undefined)
    await pipeline(process.stdout.isTTY ? forTerminal(text) : text, process.stdout, { end: false });
  else await writeWhole(output, text);
  return { entryCount, handleCount: facts.size };
}

async function refuseSameFile(file: string, output: string): Promise<void> {
  const [from, to] = await Promise.all([file, output].map((path) => stat(path).catch(() => undefined)));
  if (from?.isFile() && from.dev === to?.dev && from.ino === to.ino) {
    throw new Error('--output is the input file, and redaction cannot be undone. Write to another name.');
  }
}

async function redact(file: string, options: RedactOptions): Promise<void> {
  const output = options.output === '-' ? undefined : options.output;
  if (output !== undefined) await refuseSameFile(file, output);
  const result = await withCapture(file, options, async (capture) => ({
    ...(await writeRedacted(capture, output)),
    partial: capture.partial,
    warnings: capture.warnings,
  }));
  // Without a file, standard output holds the HAR, which is JSON already.
  if (options.json && output !== undefined) return printJson({ output, ...result });
  const line = `${counted(result.entryCount, 'request')}${result.partial ? ' (partial)' : ''}, ${counted(result.handleCount, 'secret')} replaced`;
  if (output === undefined) printNote(line);
  else print(`${printable(output)}: ${line}`);
  for (const warning of result.warnings) printNote(`warning: ${warning}`);
}

export function addRedact(program: Command): void {
  withNameOptions(program.command('redact'))
    .description('Write a copy of a capture with its secrets replaced, with no server')
    .argument('<file>', 'a HAR file: plain, gzip or zip')
    .option('-o, --output <file>', 'where to write the HAR (default: standard output)')
    .option('--json', 'with --output, print the result as JSON')
    .action(redact);
}
