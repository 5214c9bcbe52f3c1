import { type AddCommand, CLIENT_COMMANDS } from '../program.ts';
import { addAdmin } from './admin.ts';
import { addMcp } from './mcp.ts';
import { addMock } from './mock.ts';
import { addRecord } from './record.ts';
import { addServe } from './serve.ts';
import { addTargets } from './targets.ts';

export const ALL_COMMANDS: readonly AddCommand[] = [
  addServe,
  ...CLIENT_COMMANDS,
  addRecord,
  addTargets,
  addMock,
  addMcp,
  addAdmin,
];
