import { access, constants } from 'node:fs/promises';
import path from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { withNameOptions } from '../local-capture.ts';
import type { RecordOptions } from '../record/run.ts';
import { printable } from '../terminal.ts';

interface Flags extends Omit<RecordOptions, 'recording'> {
  readonly include: string[];
  readonly exclude: string[];
  readonly contentType: string[];
  readonly requestBodies: boolean;
  readonly responseBodies: boolean;
  readonly maxBodyBytes?: number;
}

const more = (value: string, earlier: string[]): string[] => [...earlier, value];

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new InvalidArgumentError(`It must be a whole number up to ${most}.`);
    return Number(text);
  };
}

async function record(command: string[], flags: Flags): Promise<void> {
  const { include, exclude, contentType: contentTypes, requestBodies, responseBodies, maxBodyBytes, out } = flags;
  if (flags.exemptName && !out) throw new Error("--exempt-name needs --out. The service uses the project's settings.");
  // Check the output folder now, instead of failing after an hour of tests.
  if (out)
    await access(path.dirname(out), constants.W_OK).catch(() =>
      Promise.reject(new Error(printable(`${out} cannot be written. Check its folder.`))),
    );
  const recording = {
    include,
    exclude,
    contentTypes,
    requestBodies,
    responseBodies,
    ...(maxBodyBytes !== undefined && { maxBodyBytes }),
  };
  // Load the proxy on demand, so that the other commands start quickly.
  await (await import('../record/run.ts')).record(command, { ...flags, recording });
}

export function addRecord(program: Command): void {
  withNameOptions(program.command('record'))
    .description(
      "Record a command's or a browser's traffic through a proxy on this machine, and exit as the command does",
    )
    .usage('[options] [-- command...]')
    .argument(
      '[command...]',
      "the command, or with --browser a URL and Chrome's flags; with none, it runs until Ctrl-C",
    )
    .option('--out <file>', 'write a redacted HAR file, with no service')
    .option('--browser', 'open Chrome with a throwaway profile')
    .option('--name <name>', "the capture's name (default: the command's)")
    .option('--include <pattern>', 'record only this host or host/path, with * for anything; repeat for more', more, [])
    .option('--exclude <pattern>', 'do not record this host or host/path; repeat for more', more, [])
    .option('--content-type <type>', 'keep only bodies of this type; repeat for more', more, [])
    .option('--no-request-bodies', 'do not record request bodies')
    .option('--no-response-bodies', 'do not record response bodies')
    .option('--max-body-bytes <bytes>', 'leave larger bodies out (default: 5 MiB)', wholeNumber(32 * 2 ** 20))
    .option('--port <port>', "the proxy's port on 127.0.0.1 (default: any free one)", wholeNumber(65_535))
    .option('--url <url>', "the service's address (default: HARKEN_URL, or the last login)")
    .option('--json', "print the result as JSON, after the command's output")
    .action(record);
}
