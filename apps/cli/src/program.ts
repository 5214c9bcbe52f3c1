import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAnalyze } from './commands/analyze.ts';
import { addCheck } from './commands/check.ts';
import { addLogin } from './commands/login.ts';
import { addPush } from './commands/push.ts';
import { addRedact } from './commands/redact.ts';
import { EXIT, printError } from './terminal.ts';

export type AddCommand = (program: Command) => void;

/** The commands of the single-file client. None of them needs the service's code. */
export const CLIENT_COMMANDS: readonly AddCommand[] = [addPush, addCheck, addAnalyze, addRedact, addLogin];

export function createProgram(commands: readonly AddCommand[]): Command {
  const program = new Command('harken')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();
  for (const add of commands) add(program);
  return program;
}

export async function runProgram(commands: readonly AddCommand[]): Promise<void> {
  const program = createProgram(commands);

  // Ignore a closed pipe or terminal. `harken ... | head` closes the pipe early, and `serve` must still be able to stop
  // its database.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE' && error.code !== 'EIO') process.exitCode = EXIT.error;
    });
  }

  try {
    await program.parseAsync();
  } catch (error) {
    // Commander has already printed its own errors. It would exit with 1, but that code means a failed check here.
    if (!(error instanceof CommanderError)) printError(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.success : EXIT.error;
  }
}
