import { code } from '../../base/format.ts';
import type { Body } from '../../http/entry.ts';
import { isCancelled } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { likewise, outcome } from '../sentences.ts';
import { gravityOf } from '../severity.ts';

const NORMAL_CLOSES = new Set([1000, 1001, 1005]);
const RECONNECTS = 4;

function closeOf(body: Body): { status: number; reason: string } | undefined {
  const [, written, reason = ''] = (body.state === 'text' && /^([1-4]\d{3})\b\W*(.*)/s.exec(body.text)) || [];
  if (written) return { status: Number(written), reason };
  const bytes = body.state === 'binary' ? body.bytes : body.state === 'text' ? Buffer.from(body.text) : undefined;
  const status = bytes && bytes.length >= 2 ? bytes.readUInt16BE() : 0;
  return status >= 1000 && status < 5000 ? { status, reason: bytes?.toString('utf8', 2) ?? '' } : undefined;
}

export const websocketFailure: Rule = {
  name: 'websocket-failure',
  summary: 'A WebSocket did not open, closed with an error, or kept reconnecting',
  tier: 2,
  watch({ history, report, remember }) {
    const openings = remember<number[]>(10_000);
    return (call) => {
      if (!call.traits.websocket && call.sent.get('upgrade')?.toLowerCase() !== 'websocket') return;
      const suspect = (title: string, what: string, fix: string, indexes = [call.index]): void =>
        report(`${call.endpoint} ${title}`, indexes, () => ({
          judge: (subjects) => ({
            severity: gravityOf(call, history.areRepaired(subjects)),
            confidence: 'high',
            title: `The WebSocket to ${call.host} ${title}`,
            explanation: `Request ${call.index} (${call.name}) ${what}.${likewise(subjects)}`,
            fix,
          }),
        }));
      const close = call.entry.messages
        .map(({ body }) => closeOf(body))
        .find((each) => each && !NORMAL_CLOSES.has(each.status));
      // HTTP/2 opens a WebSocket with CONNECT and status 200.
      const isOpen = call.status === 101 || (call.method === 'CONNECT' && call.status === 200);
      if (!isOpen && (call.traits.failed || call.status > 0)) {
        const isRefusal =
          call.status === 401 || call.status === 403 || /code: 40[13]|authentication/i.test(call.entry.error ?? '');
        const fix = isRefusal
          ? 'Check its credentials, and that the server allows this Origin.'
          : 'Check that the server listens at that path, and that every proxy forwards the Upgrade and Connection headers.';
        suspect('did not open', `${outcome(call)}, but the handshake needs status 101`, fix);
      } else if (close || (call.entry.error && !isCancelled(call))) {
        const how = close
          ? `code ${close.status}${close.reason && ` ${code(close.reason)}`}`
          : code(call.entry.error ?? '');
        suspect(
          'closed with an error',
          `opened, and then ended with ${how}`,
          "Look for that close in the server's log, and for an idle timeout in any proxy.",
        );
      } else if (isOpen) {
        const key = `${history.page.number} ${call.endpoint}`;
        const indexes = openings.set(key, [...(openings.get(key) ?? []).slice(1 - RECONNECTS), call.index]);
        if (indexes.length === RECONNECTS)
          suspect(
            'keeps reconnecting',
            'opened the socket again, within seconds and on the same page',
            'Find what closes it, such as a refused first message or a component that remounts, and reconnect with backoff.',
            indexes,
          );
      }
    };
  },
};
