// Reads calls to Amazon Bedrock's own APIs, Converse and InvokeModel. The model is in the path, and the usage is in the
// body, in headers or in a binary event stream.
import { isObject, type Json, type JsonObject, numberOf, objectOf, parseJson, textOf } from '../../base/json.ts';
import { type Entry, headerValue } from '../../http/entry.ts';
import { objectsIn, type Reply, replyIn } from './reply.ts';

const PATH = /\/model\/(.{1,255})\/(?:converse|converse-stream|invoke|invoke-with-response-stream)\/?$/;
const HOST = /(?:^|\.)bedrock-runtime(?:-fips)?\.[a-z0-9-]+\.(?:(?:vpce\.)?amazonaws\.com|api\.aws)$/;
const MODEL_ID = /^arn:aws|(?:^|\.)(?:ai21|amazon|anthropic|cohere|deepseek|meta|mistral|openai|qwen|stability)\./;
/** A frame starts with its length, the length of its headers and a checksum, and ends with another checksum. */
const FRAME = { prelude: 12, trailer: 4 };

export interface BedrockCall {
  readonly model: string;
  readonly isViaGateway: boolean;
  readonly reply: Reply;
  readonly isStream: boolean;
  /** The service tier or latency option, if it is not the standard one. */
  readonly option?: string;
}

/**
 * Returns the JSON payloads of an `application/vnd.amazon.eventstream` body. AWS's own reader refuses a frame whose
 * checksum is wrong, which it is once a secret in it has been replaced.
 */
function eventsIn(bytes: Buffer): JsonObject[] {
  const events: JsonObject[] = [];
  for (let at = 0; at + FRAME.prelude <= bytes.length; ) {
    const [start, end] = [at + FRAME.prelude + bytes.readUInt32BE(at + 4), at + bytes.readUInt32BE(at)];
    if (end > bytes.length || start > end - FRAME.trailer) break;
    const event = objectOf(parseJson(bytes.toString('utf8', start, end - FRAME.trailer)));
    // InvokeModel wraps each of the model's own events in base64.
    const wrapped = textOf(event.bytes);
    events.push(wrapped ? objectOf(parseJson(Buffer.from(wrapped, 'base64').toString())) : event);
    at = end;
  }
  return events;
}

/** Converts the counts that Bedrock reports for every model to a report in the format of Converse. */
function reportOf(...counts: (Json | undefined)[]): JsonObject | undefined {
  const [inputTokens = null, outputTokens, cacheRead, cacheWrite] = counts.map(numberOf);
  if (inputTokens === null) return undefined;
  const cached = { cacheReadInputTokens: cacheRead ?? 0, cacheWriteInputTokens: cacheWrite ?? 0 };
  return { usage: { inputTokens, outputTokens: outputTokens ?? 0, ...cached } };
}

function replyOf({ response }: Entry, parts: JsonObject[]): Reply {
  const own = replyIn(parts, false);
  const usage = objectOf(own.reports[0]?.usage);
  // Prefer the formats of Anthropic and Converse, which also say for how long a prompt was cached.
  if ('input_tokens' in usage || ('inputTokens' in usage && !('cacheReadInputTokenCount' in usage))) return own;
  const metrics = parts.map((part) => part['amazon-bedrock-invocationMetrics']).findLast(isObject) ?? {};
  const inHeaders = ['input', 'output', 'cache-read-input', 'cache-write-input'].map((name) =>
    headerValue(response.headers, `x-amzn-bedrock-${name}-token-count`),
  );
  const report =
    reportOf(
      usage.inputTokens ?? metrics.inputTokenCount,
      usage.outputTokens ?? metrics.outputTokenCount,
      usage.cacheReadInputTokenCount ?? usage.cacheReadInputTokens ?? metrics.cacheReadInputTokenCount,
      usage.cacheWriteInputTokenCount ?? usage.cacheWriteInputTokens ?? metrics.cacheWriteInputTokenCount,
    ) ?? reportOf(...inHeaders);
  return report ? { reports: [report], isCutShort: false } : own;
}

function optionOf({ request, response }: Entry, parts: JsonObject[]): string | undefined {
  // The response comes first, because it says how the call was really served.
  const chosen = (header: string, field: string, key: string): string | undefined =>
    [
      headerValue(response.headers, header),
      ...parts.map((part) => textOf(objectOf(part[field])[key])),
      headerValue(request.headers, header),
      ...objectsIn(request.body).map((body) => textOf(objectOf(body[field])[key])),
    ].find(Boolean);
  return [
    chosen('x-amzn-bedrock-service-tier', 'serviceTier', 'type'),
    chosen('x-amzn-bedrock-performanceconfig-latency', 'performanceConfig', 'latency'),
  ].find((option) => option !== undefined && option !== 'default' && option !== 'standard');
}

/** Returns undefined for another API, including an application's own path such as `/model/7/invoke`. */
export function bedrockCallOf(entry: Entry, host: string, path: string): BedrockCall | undefined {
  const id = PATH.exec(path)?.[1]?.replace(/%3A|%2F/gi, decodeURIComponent);
  if (!id) return undefined;
  const { body } = entry.response;
  const parts = body.state === 'binary' ? eventsIn(body.bytes) : objectsIn(body);
  const reply = replyOf(entry, parts);
  if (!HOST.test(host) && !MODEL_ID.test(id) && reply.reports.length === 0) return undefined;
  return {
    // The ARN of a public model ends with its id. Other ARNs, such as an application's profile, do not name the model.
    model: id.replace(/^arn:.*:(?:foundation-model|inference-profile)\/|^arn:.*:(?=[a-z-]+\/)/, ''),
    isViaGateway: !HOST.test(host),
    reply,
    isStream: /stream\/?$/.test(path),
    option: optionOf(entry, parts),
  };
}
