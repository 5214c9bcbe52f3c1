// Finds the ids under which a server's logs and traces know a request.

const REQUEST_ID =
  /^(?:x-(?:(?:amzn?|ms|github|kong|b3|nf|vercel)-)?)?(?:request|correlation|req|transaction)-?id$|^(?:cf-ray|x-amz-cf-id|x-azure-ref|x-vercel-id)$/;
/** The headers that carry a trace id, each with the pattern that extracts it. */
const TRACE_HEADERS: readonly (readonly [string, RegExp])[] = [
  ['traceresponse', /^\w\w-([\da-f]{32})/i],
  ['traceparent', /^\w\w-([\da-f]{32})/i],
  ['x-b3-traceid', /^(\w+)/],
  ['b3', /^([\da-f]{16,32})/i],
  ['x-trace-id', /^([\w-]+)/],
  ['x-amzn-trace-id', /Root=([\w-]+)/],
  ['x-cloud-trace-context', /^(\w+)/],
  ['uber-trace-id', /^([\da-f]+)/i],
  ['x-datadog-trace-id', /^(\d+)/],
  ['sentry-trace', /^([\da-f]{32})/i],
];
const MAX_LENGTH = 128;

export interface RequestIds {
  readonly requestId?: string;
  readonly traceId?: string;
}

/** Both maps are keyed by lower-case header name. The server's own ids take priority over those that the client sent. */
export function requestIdsOf(sent: ReadonlyMap<string, string>, received: ReadonlyMap<string, string>): RequestIds {
  const isUsable = (id: string | undefined): boolean => id !== undefined && id !== '' && id.length <= MAX_LENGTH;
  const ids = [...received, ...sent].filter(([name, value]) => REQUEST_ID.test(name) && isUsable(value));
  const [, requestId] = ids.find(([name]) => name === 'x-request-id') ?? ids[0] ?? [];
  const traceId = [received, sent]
    .flatMap((headers) => TRACE_HEADERS.map(([name, pattern]) => pattern.exec(headers.get(name) ?? '')?.[1]))
    .find(isUsable);
  return { requestId, traceId };
}
