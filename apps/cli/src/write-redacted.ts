import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { type Capture, type Entry, type Facts, harText } from '@harken/analyzer';
import manifest from '../../../package.json' with { type: 'json' };
import { withDraft } from './draft-file.ts';
import { inertJson, messageOf, printable } from './terminal.ts';

/** Writes to a temporary file and renames it, so that a failure leaves no partial file and keeps any existing one. */
async function writeAtomically(output: string, text: AsyncIterable<string>): Promise<void> {
  const existing = await stat(output).catch(() => undefined);
  const write = (file: string): Promise<void> => pipeline(text, createWriteStream(file));
  try {
    await (existing && !existing.isFile() ? write(output) : withDraft(output, write));
  } catch (error) {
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
    for await (const { entry } of capture.entries((secret) => facts.set(secret.handle, secret.facts))) {
      entryCount += 1;
      yield [entry];
    }
  }
  const text = harText({
    batches: batches(),
    factsOf: () => Promise.resolve(facts),
    log: () => capture.log,
    events: () => capture,
    version: manifest.version,
  });
  if (output === undefined)
    await pipeline(process.stdout.isTTY ? forTerminal(text) : text, process.stdout, { end: false });
  else await writeAtomically(output, text);
  return { entryCount, handleCount: facts.size };
}
