// The operations with which an agent or the dashboard reads and controls connected browser tabs.
import { z } from 'zod';
import type { Area } from '../operation.ts';
import { type Access, defineOperation } from '../operation.ts';
import { handles, notes, pageArguments, pageFields } from '../traffic.ts';

const BROWSER = { by: 'project', role: 'member', scope: 'browser' } as const satisfies Access;

export const LEVELS = ['debug', 'log', 'info', 'warning', 'error'] as const;
export type Level = (typeof LEVELS)[number];
export const MOVES = ['reload', 'back', 'forward'] as const;

const target = z.object({ id: z.string(), title: z.string(), url: z.string() });
export type Target = z.output<typeof target>;
export const targets = z.array(target).describe('Your connected tabs');
export const targetArgument = z.string().min(1).max(100).describe('An id from list_targets');

export const listTargets = defineOperation({
  name: 'list_targets',
  description:
    "The browser tabs that you have connected with Harken's extension. Only the person at the browser connects one.",
  access: BROWSER,
  route: { method: 'GET', path: '/api/v1/targets' },
  tool: { title: 'List connected tabs', effect: 'reads' },
  input: z.strictObject(pageArguments),
  output: z.object({ ...pageFields, items: targets }),
});

const consoleEntry = z.object({
  id: z.number(),
  target: z.string(),
  timestamp: z.string(),
  level: z.enum(LEVELS),
  source: z.string().describe("console, exception, or the browser's own, such as network"),
  text: z.string(),
  location: z.string().optional(),
  stack: z.array(z.string()).optional(),
});
export type ConsoleEntry = z.output<typeof consoleEntry>;

export const getConsole = defineOperation({
  name: 'get_console',
  description:
    'Logs and uncaught errors of your connected tabs, newest first. With `id`, one entry in full, with its stack.',
  access: BROWSER,
  route: { method: 'POST', path: '/api/v1/console' },
  tool: { title: 'Read the console', effect: 'adds' },
  input: z.strictObject({
    target: targetArgument.optional(),
    level: z.enum(LEVELS).optional(),
    text: z.string().max(2000).optional().describe('A substring; ignores case'),
    id: z.int().min(0).optional(),
    clear: z.boolean().optional().describe('Afterwards, forget all that match'),
    ...pageArguments,
  }),
  output: z.object({ ...pageFields, items: z.array(consoleEntry), targets, handles }),
});

export const evaluateJs = defineOperation({
  name: 'evaluate_js',
  description:
    "Run an expression in a connected tab's page, await it, and get the result, redacted. The person must first allow scripts for that tab in the extension's popup.",
  access: BROWSER,
  route: { method: 'POST', path: '/api/v1/targets/:target/evaluate' },
  tool: { title: 'Run JavaScript in a tab', effect: 'sends' },
  input: z.strictObject({
    target: targetArgument,
    expression: z.string().min(1).max(100_000),
    timeout: z.int().min(100).max(30_000).optional().describe('Milliseconds; default 10000'),
  }),
  output: z.object({
    target: z.string(),
    type: z.string().describe('As typeof gives it'),
    value: z.unknown().optional().describe('As JSON'),
    start: z.string().optional().describe("The start of the value's text, if the value is too long"),
    handles,
    notes,
  }),
});

export const navigate = defineOperation({
  name: 'navigate',
  description:
    "Send a connected tab to a URL, or reload it, or go back or forward. It answers once the page has loaded. To leave the origin where it was connected, the person must first allow that in the extension's popup.",
  access: BROWSER,
  route: { method: 'POST', path: '/api/v1/targets/:target/navigate' },
  tool: { title: 'Navigate a tab', effect: 'sends' },
  input: z.strictObject({
    target: targetArgument,
    url: z
      .url({ protocol: /^https?$/, error: 'must be an http or https URL' })
      .max(8000)
      .optional(),
    action: z.enum(MOVES).optional().describe('Instead of url'),
  }),
  output: z.object({ target, notes }),
});

export const pickedElement = z.object({
  url: z.string(),
  selector: z.string(),
  tag: z.string(),
  attributes: z.record(z.string(), z.string()),
  box: z
    .object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })
    .describe('CSS pixels from the top left of the page'),
  styles: z.record(z.string(), z.string()),
});

const selection = pickedElement.extend({ id: z.number(), target: z.string(), timestamp: z.string(), text: z.string() });
export type Selection = z.output<typeof selection>;

export const getSelections = defineOperation({
  name: 'get_selections',
  description: 'The elements that the person picked in connected tabs with the extension, newest first.',
  access: BROWSER,
  route: { method: 'GET', path: '/api/v1/selections' },
  tool: { title: 'Get picked elements', effect: 'reads' },
  input: z.strictObject({ target: targetArgument.optional(), ...pageArguments }),
  output: z.object({ ...pageFields, items: z.array(selection), handles }),
});

export const targetsArea: Area = {
  name: 'targets',
  operations: [listTargets, getConsole, evaluateJs, navigate, getSelections],
};
