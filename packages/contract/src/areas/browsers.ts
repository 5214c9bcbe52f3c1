// The operations that pair a browser, and the messages between its extension and the service.
import { z } from 'zod';
import type { Area } from '../operation.ts';
import { type Access, defineOperation } from '../operation.ts';
import { LEVELS, type MOVES, pickedElement, targets } from './targets.ts';

const OWNER = { by: 'project-person', role: 'member' } as const satisfies Access;
const PAIRED = { by: 'link', role: 'member', scope: 'browser', isPairing: true } as const satisfies Access;

export const BROWSER_NAMES = ['Chrome', 'Edge', 'Firefox'] as const;
export type BrowserName = (typeof BROWSER_NAMES)[number];
export const MAX_TARGETS = 30;
/** The WebSocket close code that tells a browser that it is not paired. */
export const NOT_PAIRED = 4404;

/** Returns the short code that both the popup and the dashboard show, so that a person can check that they match. */
export function pairingCode(key: string): string {
  return `${key.slice(0, 4)}-${key.slice(4, 8)}`.toUpperCase();
}

export const pairBrowser = defineOperation({
  name: 'pair_browser',
  description: "Let a browser's extension report to this project as you, for 90 days.",
  access: OWNER,
  route: { method: 'POST', path: '/api/v1/browsers', status: 201 },
  input: z.strictObject({
    name: z.enum(BROWSER_NAMES),
    key: z.hash('sha256').describe('The SHA-256 of a secret that only the extension knows, in hex'),
  }),
  output: z.object({ id: z.string() }),
});

export const listBrowsers = defineOperation({
  name: 'list_browsers',
  description: 'Your paired browsers, and their connected tabs.',
  access: OWNER,
  route: { method: 'GET', path: '/api/v1/browsers' },
  input: z.strictObject({}),
  output: z.object({
    items: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        pairedAt: z.string(),
        expiresAt: z.string(),
        online: z.boolean(),
        targets: z.array(
          targets.element.extend({
            allowsScripts: z.boolean(),
            recording: z.string().optional().describe('The open recording that takes its traffic'),
          }),
        ),
      }),
    ),
  }),
});

export const unpairBrowser = defineOperation({
  name: 'unpair_browser',
  description: 'End the pairing of one of your browsers.',
  access: OWNER,
  route: { method: 'DELETE', path: '/api/v1/browsers/:id', status: 204 },
  input: z.strictObject({ id: z.uuid() }),
  output: z.object({}),
});

const targetId = z.string().regex(/^tab-[\da-f]{8}$/);
/** `number` rises within each tab, so that an observation which is sent twice is stored only once. */
const seen = { number: z.int32().min(1), time: z.number().min(0).max(1e14), text: z.string() };

export const logged = z.object({
  ...seen,
  level: z.enum(LEVELS),
  source: z.string().max(40),
  location: z.string().optional(),
  stack: z.array(z.string()).max(100).optional(),
});
export type LoggedMessage = z.output<typeof logged>;

export const picked = z.object({ ...seen, element: pickedElement });
export type PickedElement = z.output<typeof picked>;

/** For a string result, `text` is the string itself. For any other value it is the value's JSON. */
const outcome = z.union([
  z.object({ type: z.string().max(20), text: z.string(), isCut: z.boolean().optional() }),
  z.object({
    error: z.enum(['scripts_off', 'leaving_off', 'script_failed', 'not_navigated', 'target_gone']),
    text: z.string(),
  }),
]);
export type Outcome = z.output<typeof outcome>;

const pairs = z.array(z.tuple([z.string(), z.string()])).max(2000);

/** A browser's report about its connected tabs. Nothing in it has been redacted yet. */
export const browserReport = z.object({
  targets: z
    .array(
      z.object({
        id: targetId,
        title: z.string(),
        url: z.string(),
        allowsScripts: z.boolean(),
        console: z.array(logged).max(1000),
        selections: z.array(picked).max(100),
      }),
    )
    .max(MAX_TARGETS),
  outcomes: z.array(z.object({ command: z.uuid(), outcome })).max(1000),
  /**
   * The tabs' own headers and storage, where secrets are kept. The service uses them to learn what to redact, and does
   * not store them.
   */
  hints: z.object({ headers: pairs, storage: pairs }),
});
export type BrowserReport = z.output<typeof browserReport>;

export type Order =
  | { readonly type: 'evaluate'; readonly expression: string }
  | { readonly type: 'navigate'; readonly to: (typeof MOVES)[number] | { readonly url: string } };

export type Command = Order & { readonly id: string; readonly target: string; readonly timeout: number };

export interface BrowserRecording {
  readonly capture: string;
  readonly name: string;
  /** The link to which the browser posts its batches, with `post_batch`. */
  readonly link: string;
  /** The tab to record. Null means every connected tab. */
  readonly target: string | null;
}

/** The state that the service sends to a browser whenever any part of it changes. Each command is sent only once. */
export interface BrowserState {
  readonly project: { readonly id: string; readonly name: string };
  readonly email: string;
  readonly recordings: readonly BrowserRecording[];
  readonly commands: readonly Command[];
}

export const reportTargets = defineOperation({
  name: 'report_targets',
  description:
    "Receives a JSON report of a paired browser's tabs, with their new console entries and picked elements. The same address opens the WebSocket for its commands.",
  access: PAIRED,
  route: { method: 'POST', path: '/api/v1/pairings/:link', file: 'upload', status: 204, isOpenToExtensions: true },
  isRoutine: true,
  input: z.strictObject({}),
  output: z.object({}),
});

export const startBrowserRecording = defineOperation({
  name: 'start_browser_recording',
  description: "Record a paired browser's connected tabs, from its popup.",
  access: PAIRED,
  route: { method: 'POST', path: '/api/v1/pairings/:link/recordings', status: 201, isOpenToExtensions: true },
  input: z.strictObject({ bodies: z.boolean() }),
  output: z.object({ capture: z.string() }),
});

export const changeBrowserRecording = defineOperation({
  name: 'change_browser_recording',
  description:
    "Stop one of a paired browser's recordings, or switch its recording of bodies on or off, from its popup.",
  access: PAIRED,
  route: { method: 'PATCH', path: '/api/v1/pairings/:link/recordings/:id', status: 204, isOpenToExtensions: true },
  input: z.strictObject({ id: z.uuid(), bodies: z.boolean().optional(), stop: z.boolean().optional() }),
  output: z.object({}),
});

export const endPairing = defineOperation({
  name: 'end_pairing',
  description: "End a browser's pairing, from its popup.",
  access: PAIRED,
  route: { method: 'DELETE', path: '/api/v1/pairings/:link', status: 204, isOpenToExtensions: true },
  input: z.strictObject({}),
  output: z.object({}),
});

export const browsersArea: Area = {
  name: 'browsers',
  operations: [
    pairBrowser,
    listBrowsers,
    unpairBrowser,
    reportTargets,
    startBrowserRecording,
    changeBrowserRecording,
    endPairing,
  ],
};
