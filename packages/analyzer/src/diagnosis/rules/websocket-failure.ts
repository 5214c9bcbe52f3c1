import { inlineCode } from '../../base/format.ts';
import type { Body } from '../../http/entry.ts';
import { isCancelled } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeOutcome } from '../sentences.ts';
import { severityOf } from '../severity.ts';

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
  watch({ history, report, createMap }) {
    const openings = createMap<number[]>(10_000);
    return (entry) => {
      if (!entry.traits.websocket && entry.sent.get('upgrade')?.toLowerCase() !== 'websocket') return;
      const reportFailure = (title: string, what: string, fix: string, indexes = [entry.index]): void =>
        report(`${entry.endpoint} ${title}`, indexes, () => ({
          judge: (subjects) => ({
            severity: severityOf(entry, history.wereRetriedSuccessfully(subjects)),
            confidence: 'high',
            title: `The WebSocket to ${entry.host} ${title}`,
            explanation: `Request ${entry.index} (${entry.name}) ${what}.${describeOthers(subjects)}`,
            fix,
          }),
        }));
      const close = entry.source.messages
        .map(({ body }) => closeOf(body))
        .find((each) => each && !NORMAL_CLOSES.has(each.status));
      // HTTP/2 opens a WebSocket with CONNECT and status 200.
      const isOpen = entry.status === 101 || (entry.method === 'CONNECT' && entry.status === 200);
      if (!isOpen && (entry.traits.failed || entry.status > 0)) {
        const isRefusal =
          entry.status === 401 || entry.status === 403 || /code: 40[13]|authentication/i.test(entry.source.error ?? '');
        const fix = isRefusal
          ? 'Check its credentials, and that the server allows this Origin.'
          : 'Check that the server listens at that path, and that every proxy forwards the Upgrade and Connection headers.';
        reportFailure('did not open', `${describeOutcome(entry)}, but the handshake needs status 101`, fix);
      } else if (close || (entry.source.error && !isCancelled(entry))) {
        const how = close
          ? `code ${close.status}${close.reason && ` ${inlineCode(close.reason)}`}`
          : inlineCode(entry.source.error ?? '');
        reportFailure(
          'closed with an error',
          `opened, and then ended with ${how}`,
          "Look for that close in the server's log, and for an idle timeout in any proxy.",
        );
      } else if (isOpen) {
        const key = `${history.page.number} ${entry.endpoint}`;
        const indexes = openings.set(key, [...(openings.get(key) ?? []).slice(1 - RECONNECTS), entry.index]);
        if (indexes.length === RECONNECTS)
          reportFailure(
            'keeps reconnecting',
            'opened the socket again, within seconds and on the same page',
            'Find what closes it, such as a refused first message or a component that remounts, and reconnect with backoff.',
            indexes,
          );
      }
    };
  },
};
