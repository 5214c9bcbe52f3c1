import { addAdmin } from './commands/admin.ts';
import { addServe } from './commands/serve.ts';
import { CLIENT_COMMANDS, runProgram } from './program.ts';

await runProgram([addServe, ...CLIENT_COMMANDS, addAdmin]);
