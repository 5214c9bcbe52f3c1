// GET /live, Upgrade: websocket → 400

import { inlineCode } from '../../base/format.ts';
import { type Body, bodyText } from '../../http/entry.ts';
import { errorIn } from '../../http/error-in-body.ts';
import { messagePattern } from '../../http/failure-message.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { CLOSE_FRAME } from '../../models/diagnosis-parts.ts';
import { isCancelled, isCrossOrigin, isOpenStream } from '../../models/entry-kinds.ts';
import { meaningOf } from '../../models/message/meaning.ts';
import type { Models } from '../../models/models.ts';
import { adviceOnMeaning } from '../advice.ts';
import type { Judgement, Rule } from '../rule.ts';
import { describeOthers, describeOutcome, describeRequest, quote } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const NORMAL_CLOSES = new Set([1000, 1001, 1005]);
const RECONNECTS = 4;
/** Matches a message that is an error as a whole, in the common protocols: GraphQL, Socket.IO, STOMP and JSON-RPC. */
const ERROR_MESSAGE =
  /^\s*\{[^{]*"(?:type|event|status|op|msg_type)"\s*:\s*"(?:\w+[_:.-])?(?:error|fail(?:ed|ure)?|unauthori[sz]ed)"|^44[{"/]|^4\d+\["(?:error|exception)"|^ERROR\r?\n/i;

function closeOf(body: Body): { status: number; reason: string } | undefined {
  const [, written, reason = ''] = (body.state === 'text' && /^([1-4]\d{3})\b\W*(.*)/s.exec(body.text)) || [];
  if (written) return { status: Number(written), reason };
  const bytes = body.state === 'binary' ? body.bytes : body.state === 'text' ? Buffer.from(body.text) : undefined;
  const status = bytes && bytes.length >= 2 ? bytes.readUInt16BE() : 0;
  return status >= 1000 && status < 5000 ? { status, reason: bytes?.toString('utf8', 2) ?? '' } : undefined;
}

function errorMessageIn({ source }: DiagnosisEntry): string | undefined {
  for (const { direction, body } of source.messages) {
    const text = direction === 'receive' ? bodyText(body) : '';
    if (ERROR_MESSAGE.test(text)) return /"(?:message|reason|msg|error)"\s*:\s*"([^"]+)"/.exec(text)?.[1] ?? text;
    const error = errorIn({ body: text, payload: '' });
    if (error) return error.message;
  }
  return undefined;
}

type Wording = Pick<Judgement, 'title' | 'explanation' | 'fix' | 'confidence' | 'alternatives' | 'isSymptom'>;

function describeHandshake(
  entry: DiagnosisEntry,
  { responders, contrast }: Pick<Models, 'responders' | 'contrast'>,
): Wording {
  const { error } = entry.source;
  const status = entry.status || Number(/response code: (\d+)/.exec(error ?? '')?.[1] ?? 0);
  const start = `${describeRequest(entry)} ${describeOutcome(entry)}, but the handshake needs status 101.`;
  const title = `The WebSocket to ${entry.host} did not open`;
  const worksOverHttp = contrast.successesAt(entry.origin).some((other) => !other.traits.websocket);
  if (status === 403 && !isCrossOrigin(entry) && worksOverHttp)
    return {
      confidence: 'medium',
      title: `${title}: the server's Origin check refuses it`,
      explanation: `${start} Ordinary requests from the same page work. A WebSocket server compares Origin with the Host header that it gets, and a proxy that does not pass the public host makes them differ.`,
      fix: `Make the proxy pass the Host header with its port, or add ${inlineCode(entry.origin, 60)} to the server's allowed origins.${responders.advise(entry, 'host', 'trustedOrigins')}`,
      alternatives: [
        {
          cause: 'The handshake lacks its credentials, or the account may not use this socket.',
          check: "The application's log gives its reason.",
        },
      ],
    };
  if (status === 401 || status === 403 || /authentication/i.test(error ?? ''))
    return {
      confidence: 'medium',
      title: `${title}: the server refused it`,
      explanation: start,
      fix: 'Check its credentials, and that the server allows this Origin.',
    };
  if (status >= 502 || (status === 0 && !/upgrade|connection' header/i.test(error ?? '')))
    return {
      confidence: status === 0 ? 'low' : 'medium',
      isSymptom: status === 0,
      title: status === 0 ? title : `${title}: the proxy got no handshake from its backend`,
      explanation: start,
      fix: `Check that the WebSocket server is running at the address that the proxy has for this path, and that every proxy forwards the Upgrade and Connection headers.${responders.advise(entry, 'upgrade')}`,
    };
  const isSure = worksOverHttp && [200, 400, 426].includes(status);
  return {
    confidence: isSure ? 'high' : 'medium',
    title: `${title}: the proxy does not forward the Upgrade header`,
    explanation: `${start} The server treated it as an ordinary request${worksOverHttp ? ', and those work' : ''}. A proxy drops the Upgrade and Connection headers unless it is told to pass them on.`,
    fix: `Make every proxy and load balancer forward the Upgrade and Connection headers over HTTP/1.1 for this path.${responders.advise(entry, 'upgrade')}`,
    alternatives: isSure
      ? []
      : [{ cause: 'No WebSocket server listens at this path.', check: 'Open the socket at the backend directly.' }],
  };
}

export const websocketFailure: Rule<'responders' | 'contrast'> = {
  name: 'websocket-failure',
  summary: 'A WebSocket did not open, carried an error, closed with one, or kept reconnecting',
  specificity: 'kind',
  overrides: ['permission-denied', 'invalid-field'],
  complaints: 'live kernel terminal',
  watch({ history, responders, contrast, report, createMap }) {
    const openings = createMap<number[]>(10_000);
    return (entry) => {
      if (!entry.traits.websocket && entry.sent.get('upgrade')?.toLowerCase() !== 'websocket') return;
      const reportFailure = (key: string, describe: () => Wording, indexes = [entry.index]): void =>
        report(`${entry.origin} ${key}`, indexes, () => ({
          judge(subjects) {
            const wording = describe();
            return {
              ...wording,
              severity: severityOf(entry, history.wereRetriedSuccessfully(subjects)),
              explanation: `${wording.explanation}${describeOthers(subjects)}`,
            };
          },
        }));
      const opened = (title: string, what: string, said: string, fix: string): Wording => {
        const meaning = meaningOf(said);
        return {
          confidence: said ? 'high' : 'low',
          isSymptom: said === '',
          title: `The WebSocket to ${entry.host} ${title}`,
          explanation: `${describeRequest(entry)} ${what}.`,
          fix: meaning ? adviceOnMeaning(meaning) : fix,
        };
      };
      if (!isOpenStream(entry)) {
        if (entry.traits.failed || entry.status > 0)
          reportFailure(`handshake ${entry.status} ${entry.source.error?.slice(-3)}`, () =>
            describeHandshake(entry, { responders, contrast }),
          );
        return;
      }
      const said = errorMessageIn(entry);
      const close = entry.source.messages
        .map(({ opcode, body }) => (opcode === CLOSE_FRAME ? closeOf(body) : undefined))
        .find((each) => each && !NORMAL_CLOSES.has(each.status));
      if (said !== undefined) {
        reportFailure(`message ${messagePattern(said)}`, () =>
          opened(
            'carried an error message',
            `opened, and then the server sent ${quote(said)}`,
            said,
            'Fix the problem that the message names.',
          ),
        );
      } else if (close || (entry.source.error && !isCancelled(entry))) {
        const how = close
          ? `code ${close.status}${close.reason && ` ${inlineCode(close.reason)}`}`
          : inlineCode(entry.source.error ?? '');
        reportFailure('closed', () =>
          opened(
            'closed with an error',
            `opened, and then ended with ${how}`,
            close?.reason ?? '',
            "Look for that close in the server's log, and for an idle timeout in any proxy.",
          ),
        );
      } else {
        const key = `${history.page.number} ${entry.endpoint}`;
        const indexes = openings.set(key, [...(openings.get(key) ?? []).slice(1 - RECONNECTS), entry.index]);
        if (indexes.length === RECONNECTS)
          reportFailure(
            'reconnects',
            () =>
              opened(
                'keeps reconnecting',
                'opened the socket again, within seconds and on the same page',
                '',
                'Find what closes it, such as a refused first message or a component that remounts, and reconnect with backoff.',
              ),
            indexes,
          );
      }
    };
  },
};
