import type { Logged } from '@harken/contract';
import type { Protocol } from 'devtools-protocol';
import type { Tab } from '../background/connected.ts';
import { noteLogged } from '../background/reports.ts';
import type { Unnumbered } from '../messages.ts';
import { levelOf, logText } from '../page/log.ts';
import type { Listeners } from './protocol.ts';
import { describeRemote, thrownText } from './values.ts';

const SILENT = ['endGroup', 'clear', 'profile', 'profileEnd'];

const placeOf = (url: string, line = 0, column = 0): string => `${url || '<anonymous>'}:${line + 1}:${column + 1}`;

function sourceOf(trace: Protocol.Runtime.StackTrace | undefined): Pick<Logged, 'location' | 'stack'> {
  const frames = trace?.callFrames.slice(0, 30) ?? [];
  const places = frames.map(({ url, lineNumber, columnNumber }) => placeOf(url, lineNumber, columnNumber));
  if (places.length === 0) return {};
  return {
    location: places[0],
    stack: frames.map(({ functionName }, at) => `${functionName || '<anonymous>'} (${places[at]})`),
  };
}

/** Reading an object takes a call to the page, and a later entry must not overtake it. */
const turns = new WeakMap<Tab, Promise<void>>();

function inTurn(tab: Tab, entry: Unnumbered<Logged> | Promise<Unnumbered<Logged>>): void {
  turns.set(
    tab,
    Promise.all([entry, turns.get(tab)]).then(
      ([ready]) => noteLogged(tab, ready),
      () => undefined,
    ),
  );
}

export const consoleListeners: Listeners = {
  'Runtime.consoleAPICalled'({ type, args, timestamp: time, stackTrace }, tab, session) {
    if (SILENT.includes(type)) return;
    const parts = Promise.all(args.map((argument) => describeRemote(session, argument, false)));
    inTurn(
      tab,
      parts.then((all) => ({
        time,
        level: levelOf(type),
        source: 'console',
        text: logText(all),
        ...sourceOf(stackTrace),
      })),
    );
  },

  'Runtime.exceptionThrown'({ timestamp: time, exceptionDetails: details }, tab) {
    const { exception, text, url, lineNumber, columnNumber, stackTrace } = details;
    inTurn(tab, {
      time,
      level: 'error',
      source: 'exception',
      text: exception && /^Uncaught(?: \(in promise\))?$/.test(text) ? `${text} ${thrownText(details)}` : text,
      location: url && placeOf(url, lineNumber, columnNumber),
      ...sourceOf(stackTrace),
    });
  },

  'Log.entryAdded'({ entry: { timestamp: time, level, source, text, url, stackTrace } }, tab) {
    // A worker's own session has told of these.
    if (source === 'worker') return;
    inTurn(tab, { time, level: levelOf(level), source, text, ...sourceOf(stackTrace), ...(url && { location: url }) });
  },
};
