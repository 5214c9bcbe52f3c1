// The entry of the one file that the service hands to CI jobs.
import { CLIENT_COMMANDS, runProgram } from './program.ts';

await runProgram(CLIENT_COMMANDS);
