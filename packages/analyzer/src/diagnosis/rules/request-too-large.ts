// POST /upload, 300 KB → 200
// POST /upload, 2 MB   → 413 from the proxy

import { formatBytes, inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { hasSafeMethod } from '../../models/entry-kinds.ts';
import type { Failure } from '../../models/journey/journey.ts';
import { isInFront } from '../../models/responder/responders.ts';
import type { Judgement, Rule, RuleContext } from '../rule.ts';
import { describeFailure, describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

/** No common server refuses less than this. A larger request that fails without a reason probably hit a limit. */
const USUAL_LIMITS = { headers: 7500, url: 4000, body: 1_000_000 };
const LOST = /ERR_(?:FAILED|CONNECTION_(?:RESET|CLOSED|ABORTED)|EMPTY_RESPONSE|HTTP2_PROTOCOL_ERROR)|EPIPE|ECONNRESET/;

type Part = keyof typeof USUAL_LIMITS;
type Context = RuleContext<'journey' | 'responders' | 'contrast'>;

function sizesOf(entry: DiagnosisEntry, { history: { cookieSources } }: Context): Record<Part, number> {
  const headers = [...entry.sent].filter(([name]) => name !== ':path');
  return {
    body: entry.bodySize,
    url: cookieSources.lengthOf(entry.target),
    headers: headers.reduce((sum, [name, value]) => sum + name.length + cookieSources.lengthOf(value), 0),
  };
}

function statedPart({ reply, text, meaning }: Failure, sizes: Record<Part, number>): Part | undefined {
  const { status } = reply;
  // Some servers use one status for everything that comes before the body.
  const head = sizes.url > sizes.headers ? 'url' : 'headers';
  if (status === 414) return 'url';
  if (status === 431 || status === 494) return head;
  if (status === 413) return sizes.body > 0 || sizes[head] < USUAL_LIMITS[head] ? 'body' : head;
  if (meaning !== 'size' && !/size of a request header/i.test(text)) return undefined;
  if (/header|cookie|request.line|\bUR[IL]\b/i.test(text)) return head;
  return /upload|file|body|payload|entity|post|request/i.test(text) && reply.method !== 'GET' ? 'body' : undefined;
}

/** Names the cookies that take the most room. Cookies whose names differ only in an id count as one family. */
function describeCookies(
  { cookies }: DiagnosisEntry,
  { history: { cookieSources } }: Context,
): { size: number; largest: string } {
  const families = new Map<string, { count: number; size: number }>();
  for (const { name, value } of cookies) {
    const family = name.replace(/(?<=.{3})[._-]?(?:REDACTED_.*|(?<=[._-])(?=[\w-]*\d)[A-Za-z\d-]{6,}.*|\d+)$/, '*');
    const { count, size } = families.get(family) ?? { count: 0, size: 0 };
    families.set(family, { count: count + 1, size: size + name.length + cookieSources.lengthOf(value) + 3 });
  }
  const sorted = [...families].sort(([, a], [, b]) => b.size - a.size);
  return {
    size: sorted.reduce((sum, [, { size }]) => sum + size, 0),
    largest: sorted
      .slice(0, 3)
      .map(
        ([name, { count, size }]) => `${count > 1 ? `${count} × ` : ''}${inlineCode(name, 40)} (${formatBytes(size)})`,
      )
      .join(', '),
  };
}

function describe(
  part: Part,
  subject: DiagnosisEntry,
  who: string,
  context: Context,
): Pick<Judgement, 'title' | 'explanation' | 'fix'> {
  const { responders, contrast } = context;
  const size = sizesOf(subject, context)[part];
  const sized = size > 0 ? ` of ${formatBytes(size)}` : '';
  if (part === 'url')
    return {
      title: `The URL is too long for ${who}`,
      explanation: `Its URL${sized} is over the limit on the length of a request line.`,
      fix: `Send the data in a POST body, or raise the limit on URL length.${responders.advise(subject, 'urlLimit')}`,
    };
  if (part === 'body') {
    const worked = Math.max(0, ...contrast.successesAt(subject.origin).map(({ bodySize }) => bodySize));
    return {
      title: `The request body is too large for the size limit of ${who}`,
      explanation: `Its body${sized} is over the maximum upload size.${worked > 1000 && worked < size ? ` A body of ${formatBytes(worked)} passed.` : ''}`,
      fix: `Raise the limit on the size of a request body, or send smaller parts.${responders.advise(subject, 'bodyLimit')}`,
    };
  }
  const cookies = describeCookies(subject, context);
  const [name = ''] =
    [...subject.sent].sort(
      ([, a], [, b]) => context.history.cookieSources.lengthOf(b) - context.history.cookieSources.lengthOf(a),
    )[0] ?? [];
  const advice = responders.advise(subject, 'headerLimit');
  return name === 'cookie' || context.history.mayBeSanitized
    ? {
        title: `Cookies have piled up beyond the header size limit of ${who}`,
        explanation:
          cookies.size > 0
            ? `Its Cookie header is too large, at ${formatBytes(cookies.size)}. The largest cookies are ${cookies.largest}.`
            : 'Its headers are too large. The file does not show its cookies, which are the usual reason.',
        fix: `Clear the site's cookies for now. Then shrink those cookies, delete old ones or narrow their Domain and Path, or raise the header limit.${advice}`,
      }
    : {
        title: `The request headers are too large for ${who}`,
        explanation: `Its headers${sized} are over the limit, and ${inlineCode(name)} is the largest.`,
        fix: `Make that header smaller, or raise the header size limit.${advice}`,
      };
}

export const requestTooLarge: Rule<'journey' | 'responders' | 'contrast'> = {
  name: 'request-too-large',
  summary: "A request's body, headers or URL were over a size limit",
  specificity: 'stated',
  skipsSuccesses: true,
  overrides: ['harmless'],
  complaints: 'upload large big size cookie private incognito',
  watch: (context) => (entry) => {
    const { journey, responders, contrast, claim } = context;
    const { failure } = journey;
    const isLost = entry.status === 0 && LOST.test(entry.source.error ?? '');
    if (!failure || !(isLost || failure.meaning === 'size' || [400, 413, 414, 431, 494].includes(entry.status))) return;
    const sizes = sizesOf(failure.request, context);
    const stated = statedPart({ ...failure, reply: entry.status >= 400 ? entry : failure.request }, sizes);
    const part =
      stated ??
      (['headers', 'url', 'body'] as const).find(
        (each) => sizes[each] > USUAL_LIMITS[each] && (isLost || each !== 'body'),
      );
    if (!part) return;
    claim(`${entry.origin} ${part} ${Boolean(stated)}`, ({ subject, indexes }) => {
      const own = journey.failureOf(subject) ?? failure;
      const responder = responders.of(subject);
      const request = subject.status >= 400 || subject.status === 0 ? subject : own.request;
      const size = sizesOf(request, context)[part];
      const largerWorked = contrast.successesAt(subject.origin).some((other) => sizesOf(other, context)[part] >= size);
      if (!stated && (largerWorked || responder.role === 'application')) return undefined;
      const { title, explanation, fix } = describe(
        part,
        request,
        isInFront(responder) || responder.role === 'application' ? responder.name : 'the server or its proxy',
        context,
      );
      return {
        severity: severityOf(request),
        // A request that is plainly small may have been refused for another reason.
        confidence: stated && (size > 1000 || (size === 0 && !hasSafeMethod(request))) ? 'high' : 'medium',
        title,
        explanation: `${isInFront(responder) ? `${describeRequest(subject)} got ${subject.status} from ${responder.name}` : describeFailure(own)}. ${explanation}${describeOthers(indexes)}`,
        fix,
      };
    });
  },
};
