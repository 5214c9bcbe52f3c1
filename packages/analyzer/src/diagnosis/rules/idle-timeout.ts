// GET /live → 101, silent for 60 s, closed
// GET /live → 101, silent for 60 s, closed

import { formatDuration } from '../../base/format.ts';
import { median } from '../../base/numbers.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { CLOSE_FRAME } from '../../models/diagnosis-parts.ts';
import { isCancelled, isOpenStream } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';
import { roundDuration } from '../timeouts.ts';

/** A stream that ends sooner than this was refused or closed on purpose. */
const MIN_IDLE_MS = 1500;

interface Opening {
  readonly entry: DiagnosisEntry;
  /** When the page opened the same stream again. */
  reopenedAt?: number;
}

/** Returns how long a stream was silent before it ended, if it is known to have ended. */
function silenceOf({ entry, reopenedAt }: Opening): number | undefined {
  const isDropped = entry.source.error !== null && !isCancelled(entry);
  if (reopenedAt === undefined && !isDropped) return undefined;
  // A proxy that times out just drops the connection. If the page sent the first close frame, it meant to close.
  if (entry.source.messages.find(({ opcode }) => opcode === CLOSE_FRAME)?.direction === 'send') return undefined;
  const messages = entry.source.messages.filter(({ opcode }) => opcode !== CLOSE_FRAME);
  const lastMessage = Math.max(entry.start, ...messages.map(({ time }) => time ?? 0));
  // Some recorders end a socket at its last message. It then ended at some time before it was opened again.
  return (entry.end - lastMessage >= MIN_IDLE_MS ? entry.end : (reopenedAt ?? entry.end)) - lastMessage;
}

export const idleTimeout: Rule<'responders'> = {
  name: 'idle-timeout',
  summary: 'A proxy closed a WebSocket or event stream whenever it had been silent for a fixed time',
  specificity: 'underlying',
  complaints: 'live lost drop',
  watch({ history, responders, createMap, claim }) {
    const streams = createMap<Opening[]>();
    return (entry) => {
      if (!isOpenStream(entry)) return;
      const key = `${history.page.number} ${entry.endpoint}`;
      const openings = streams.get(key) ?? streams.set(key, []);
      const previous = openings.at(-1);
      if (previous && previous.entry.end <= entry.start + 100) previous.reopenedAt = entry.start;
      if (openings.length < 20) openings.push({ entry });
      claim(key, ({ subject, indexes }) => {
        const silences = openings
          .flatMap((opening) => silenceOf(opening) ?? [])
          .filter((silence) => silence >= MIN_IDLE_MS);
        const usual = median(silences);
        const alike = silences.filter((silence) => Math.abs(silence - usual) <= 0.2 * usual + 300);
        const round = alike.map(roundDuration).find(Boolean);
        if (alike.length < (round ? 1 : 2)) return undefined;
        const isSocket = subject.traits.websocket;
        const [kind, after] = [isSocket ? 'WebSocket' : 'event stream', formatDuration(round ?? Math.min(...alike))];
        return {
          // A server may end an event stream on purpose, and the browser then simply opens it again.
          severity: severityOf(subject, !isSocket && openings.every((opening) => !opening.entry.traits.failed)),
          confidence: alike.length > 1 && round ? 'high' : 'medium',
          title: `A proxy's idle timeout closes the ${kind} to ${subject.host} after about ${after}`,
          explanation: `${describeRequest(subject)} opened, and was closed after about ${after} without a message.${alike.length > 1 ? ` That happened ${alike.length} times.` : ''}${indexes.length > 1 ? ' The page had to reconnect each time.' : ''} A fixed time of silence is the read timeout of a proxy or load balancer.`,
          fix: `Raise the proxy's idle timeout for this path, or send a heartbeat more often than every ${after}.${responders.advise(subject, 'idleTimeout')}`,
        };
      });
    };
  },
};
