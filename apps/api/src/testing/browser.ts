// A paired browser that speaks the extension's protocol, for tests of the service alone.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type BrowserReport, type BrowserState, pairBrowser } from '@harken/contract';
import { WebSocket } from 'ws';
import type { TestPerson } from './callers.ts';

type ReportedTarget = BrowserReport['targets'][number];

export interface TestBrowser {
  readonly id: string;
  /** The URL of its pairing link. */
  readonly url: string;
  readonly target: string;
  readonly socket: WebSocket;
  readonly states: BrowserState[];
  readonly report: (target?: Partial<ReportedTarget>, more?: Partial<BrowserReport>) => Promise<Response>;
}

/** Pairs a fake browser with one connected tab. It answers each command with the text of the command's script. */
export async function connectBrowser(
  baseUrl: string,
  owner: TestPerson,
  project: string,
  title = 'Shop',
): Promise<TestBrowser> {
  const [secret, target] = [randomBytes(32).toString('hex'), `tab-${randomBytes(4).toString('hex')}`];
  const key = createHash('sha256').update(secret).digest('hex');
  const { id } = await owner.call(pairBrowser, { project, name: 'Chrome', key });
  const url = `${baseUrl}/api/v1/pairings/${secret}`;
  const report: TestBrowser['report'] = (news, more) => {
    const targets = [
      { id: target, title, url: 'https://shop.test/', allowsScripts: true, console: [], selections: [], ...news },
    ];
    const body: BrowserReport = { targets, outcomes: [], hints: { headers: [], storage: [] }, ...more };
    return fetch(url, { method: 'POST', body: JSON.stringify(body) });
  };
  const states: BrowserState[] = [];
  const socket = new WebSocket(url.replace(/^http/, 'ws')).on('error', () => undefined);
  socket.on('message', (data: Buffer) => {
    states.push(JSON.parse(data.toString()) as BrowserState);
    const outcomes = (states.at(-1)?.commands ?? []).map((command) => ({
      command: command.id,
      outcome: { type: 'string', text: command.type === 'evaluate' ? command.expression : '' },
    }));
    if (outcomes.length > 0) void report({}, { outcomes });
  });
  await once(socket, 'message');
  await report();
  return { id, url, target, socket, states, report };
}
