import { addAdmin } from './commands/admin.ts';
import { addMcp } from './commands/mcp.ts';
import { addMock } from './commands/mock.ts';
import { addRecord } from './commands/record.ts';
import { addServe } from './commands/serve.ts';
import { addTargets } from './commands/targets.ts';
import { CLIENT_COMMANDS, runProgram } from './program.ts';

await runProgram([addServe, ...CLIENT_COMMANDS, addRecord, addTargets, addMock, addMcp, addAdmin]);
