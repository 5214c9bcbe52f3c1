// Installs the integration tests' programs ahead of time, so that the downloads can overlap with other work.
import { ensureProgram, PROGRAMS } from './programs.mjs';

for (const program of PROGRAMS) ensureProgram(program);
