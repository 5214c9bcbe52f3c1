// GET /events → 200, text/event-stream, Content-Encoding: gzip, and no event for 45 s

import { formatDuration, inlineCode } from '../../base/format.ts';
import { isEventStream } from '../../http/mime.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const HELD_MS = 2000;
const BURST_MS = 100;
const ONLY_TIMINGS = 'got nothing for';

/** Describes the sign that a stream's events were held back. The text follows "Request 3 (GET shop.test/events)". */
function signOf(entry: DiagnosisEntry, captureEnd: number): string | undefined {
  const { messages, timings, pending, size } = entry.source;
  const open = (entry.source.duration === null || pending ? captureEnd : entry.end) - entry.start;
  if (open < HELD_MS) return undefined;
  if (entry.status === 0) return pending ? `did not even get its headers in ${formatDuration(open)}` : undefined;
  const times = messages.flatMap(({ time }) => time ?? []);
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  if (times.length > 2 && last - first < BURST_MS && first - entry.start > HELD_MS)
    return `got no event for ${formatDuration(first - entry.start)}, and then ${times.length} at once`;
  if (
    (timings.wait ?? 0) > HELD_MS &&
    (timings.receive ?? BURST_MS) < BURST_MS &&
    (entry.body.match(/^(?:data:|\{)/gm)?.length ?? 0) > 2
  )
    return `${ONLY_TIMINGS} ${formatDuration(timings.wait ?? 0)}, and then all its events at once`;
  const isSilent = messages.length === 0 && !size;
  return isSilent && entry.received.has('content-encoding') ? `got no event in ${formatDuration(open)}` : undefined;
}

export const streamBuffered: Rule<'responders' | 'contrast'> = {
  name: 'stream-buffered',
  summary: "A proxy's buffering or compression held back the events of a stream",
  specificity: 'underlying',
  overrides: ['harmless', 'idle-timeout'],
  complaints: 'live update delayed late once stuck',
  watch:
    ({ responders, contrast, claim }) =>
    (entry) => {
      const isWanted = entry.status === 0 && isEventStream(entry.sent.get('accept') ?? null);
      if (!isWanted && !(entry.status === 200 && (isEventStream(entry.mimeType) || entry.mimeType.endsWith('ndjson'))))
        return;
      // The events are counted now, because the body is dropped afterwards.
      const early = signOf(entry, entry.end);
      claim(`${entry.endpoint} ${Boolean(early)}`, ({ subject, indexes }) => {
        const sign = early ?? signOf(subject, contrast.sample.all().at(-1)?.start ?? 0);
        if (!sign) return undefined;
        const encoding = subject.received.get('content-encoding');
        // Without the times of its events, a held stream looks like a slow response. So a proxy must be in sight.
        const isOnlySlow = early?.startsWith(ONLY_TIMINGS) && !encoding && !responders.hasProxy(subject.origin);
        if (isOnlySlow) return undefined;
        return {
          severity: severityOf(subject),
          confidence: encoding && sign.includes('at once') ? 'high' : 'medium',
          title: `${encoding ? 'Compression' : "A proxy's buffering"} holds back the event stream from ${subject.host}`,
          explanation: `${describeRequest(subject)} ${sign}. ${encoding ? `It has ${inlineCode(`Content-Encoding: ${encoding}`)}, and a compressor buffers` : 'A proxy that buffers responses keeps'} small events until its buffer is full or the stream ends.${describeOthers(indexes)}`,
          fix: `Turn off response buffering and compression for this path, or send \`X-Accel-Buffering: no\` and \`Cache-Control: no-transform\` with the stream.${responders.advise(subject, 'buffering')}`,
          alternatives: [
            {
              cause: 'The application sent no event, or does not flush them.',
              check: 'Read the stream from the backend directly, with `curl -N`.',
            },
          ],
        };
      });
    },
};
