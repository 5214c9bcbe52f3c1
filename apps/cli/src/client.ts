// The entry point of the single-file client that the service serves to CI jobs.
import { CLIENT_COMMANDS, runProgram } from './program.ts';

await runProgram(CLIENT_COMMANDS);
