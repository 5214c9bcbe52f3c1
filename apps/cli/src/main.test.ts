import { expect, test } from 'vitest';
import { ALL_COMMANDS } from './commands/all.ts';
import { createProgram } from './program.ts';
import { openShell } from './testing.ts';

// Users' scripts depend on these commands and flags. Update the snapshot with `npm test -- main.test -u`.
test("every command's help is as committed", async () => {
  const helpOf = (command): string[] => [
    command.configureHelp({ helpWidth: 120 }).helpInformation(),
    ...command.commands.flatMap(helpOf),
  ];
  await expect(helpOf(createProgram(ALL_COMMANDS)).join('\n\n')).toMatchFileSnapshot('__snapshots__/help.txt');
});

test.each(['--help', '--version', 'admin reset-password --help'])('harken %s succeeds', async (line) => {
  const { run } = await openShell();
  expect(await run(line.split(' '))).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^(Usage: harken|\d)/),
    stderr: '',
  });
});

test.each(['', 'sreve', 'push', 'push a.har --nonsense', 'admin', 'admin reset-password'])(
  '"harken %s" is a usage error',
  async (line) => {
    const { run } = await openShell();
    expect(await run(line.split(' ').filter(Boolean))).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/usage/i),
    });
  },
);
