// Prices one call to a language model, using the list price on the day of the call.
import { calcPrice, extractUsage, findProvider, type Provider, type Usage } from '@pydantic/genai-prices';
import { clip } from '../../base/clip.ts';
import { type JsonObject, numberOf, objectOf, textOf } from '../../base/json.ts';
import { addressOf } from '../../http/address.ts';
import type { Body, Entry } from '../../http/entry.ts';
import { type BedrockCall, bedrockCallOf } from './bedrock.ts';
import { MODEL_PATH } from './model-paths.ts';
import { objectsIn, type Reply, replyOf } from './reply.ts';

const MODEL_IN_URL = /\/(?:models|deployments)\/([^/:?]+)|[?&](?:model|deployment)=([^&#]+)/;
/** Finds the model in a multipart form, which is how audio and images are uploaded. */
const MODEL_IN_FORM = /; name="model"\r?\n\r?\n([^\r\n]{1,100})/;
const CUT_SHORT = 'the stream ended before its final usage';

export type Price = { readonly cost: number } | { readonly reason: string };

export interface PricedEntry {
  readonly provider: string;
  readonly model: string;
  /** True if the host does not belong to a known provider, so that the prices were chosen by the model's name. */
  readonly isViaGateway: boolean;
  readonly usages: readonly Usage[];
  readonly price: Price;
}

/** What is known about a call to a model before it is priced. */
interface Call {
  readonly provider: Provider | undefined;
  readonly model: string;
  readonly isViaGateway: boolean;
  readonly request: JsonObject;
  readonly reply: Reply;
  readonly option?: string;
}

/**
 * Returns the provider and API flavour that the price library needs to parse a reply of this shape, regardless of who
 * served it.
 */
function formatOf(report: JsonObject): [providerId: string, flavour: string] {
  const usage = objectOf(report.usage);
  if (report.usageMetadata) return ['google', 'default'];
  if ('inputTokens' in usage) return ['aws', 'default'];
  if ('prompt_tokens' in usage) return ['openai', 'completion_tokens' in usage ? 'chat' : 'embeddings'];
  if ('input_token_details' in usage) return ['openai', 'realtime'];
  if ('image_tokens' in objectOf(usage.input_tokens_details)) return ['openai', 'images'];
  return 'total_tokens' in usage || 'input_tokens_details' in usage
    ? ['openai', 'responses']
    : ['anthropic', 'default'];
}

/**
 * Adds Gemini's thinking tokens to `completion_tokens`. In OpenAI's format Gemini counts them only in the total, but
 * they are billed.
 */
function withThinking(report: JsonObject): JsonObject {
  const usage = objectOf(report.usage);
  const [prompt, completion, total] = [usage.prompt_tokens, usage.completion_tokens, usage.total_tokens].map(numberOf);
  return prompt != null && completion != null && total != null && total > prompt + completion
    ? { ...report, usage: { ...usage, completion_tokens: total - prompt } }
    : report;
}

function usageOf(report: JsonObject): Usage {
  const [providerId, flavour] = formatOf(report);
  const reader = findProvider({ providerId });
  return reader ? extractUsage(reader, flavour === 'realtime' ? { response: report } : report, flavour).usage : {};
}

function modelInForm(body: Body): string | undefined {
  if (body.state === 'binary') return MODEL_IN_FORM.exec(body.bytes.toString('latin1'))?.[1];
  return body.state === 'text' ? MODEL_IN_FORM.exec(body.text)?.[1] : undefined;
}

function whyNoUsage({ url, status, response, messages }: Entry, request: JsonObject): string {
  if (status >= 400 || status === 0) return 'the call failed, and reports no usage';
  const bodies = messages.length > 0 ? messages.map(({ body }) => body) : [response.body];
  if (bodies.some(({ state }) => state === 'not captured' || state === 'too large' || state === 'deleted'))
    return 'the reply was not captured';
  if (request.stream !== true)
    return request.background === true
      ? 'it ran in the background, so its usage comes later'
      : 'the reply reports no usage';
  // Only the completions API needs an option to report usage in a stream.
  return addressOf(url).path.includes('/completions') && !objectOf(request.stream_options).include_usage
    ? 'the stream reports no usage; set stream_options.include_usage'
    : CUT_SHORT;
}

/**
 * Tells whether Anthropic served a call in fast mode, which costs more. The reply decides, because some models ignore
 * the request's `speed` and bill the standard rate.
 */
function isFast({ reports: [report] }: Reply, request: JsonObject, model: string): boolean {
  return model.includes('claude') && (objectOf(report?.usage).speed ?? request.speed) === 'fast';
}

function priceOf(entry: Entry, { reply, request, model, provider, option }: Call, usages: Usage[]): Price {
  if (reply.isCutShort) return { reason: CUT_SHORT };
  if (option) return { reason: `the price list has no rate for Bedrock's ${clip(option, 20)} option` };
  const tier = textOf(reply.reports[0]?.service_tier);
  const options = {
    providerId: provider?.id,
    timestamp: entry.startedAt === null ? undefined : new Date(entry.startedAt),
    priceContext: tier ? { service_tier: tier } : undefined,
  };
  const prices = usages.map((usage) => (provider ? calcPrice(usage, model, options) : null));
  if (prices.includes(null)) return { reason: 'the price list does not have this model' };
  // Some clouds and gateways give fast mode a model name of its own, which the library can take for the standard model.
  const isFastModel = /claude.*-fast$/.test(model);
  if ((isFastModel || isFast(reply, request, model)) && !prices[0]?.model.id.endsWith('-fast'))
    return { reason: 'the price list has no rate for fast mode' };
  const cost = prices.reduce((sum, price) => sum + (price?.total_price ?? 0), 0);
  // The library also returns 0 when it prices the model in a different unit from the one that the reply reports.
  return cost > 0 ? { cost } : { reason: 'the price list has no rate for this usage' };
}

function fromBedrock({ model, isStream, ...call }: BedrockCall, request: JsonObject): Call {
  const provider = findProvider({ providerId: 'aws' });
  return { ...call, provider, model: clip(model, 100), request: { ...request, stream: isStream } };
}

function callOf(entry: Entry, host: string, path: string): Call | undefined {
  const [request = {}] = objectsIn(entry.request.body);
  const bedrock = bedrockCallOf(entry, host, path);
  if (bedrock) return fromBedrock(bedrock, request);
  const reply = replyOf(entry);
  const [report = {}] = reply.reports;
  const [, inPath, inQuery] = MODEL_IN_URL.exec(entry.url) ?? [];
  const named = [report.model, report.modelVersion, request.model, modelInForm(entry.request.body), inPath, inQuery]
    .map(textOf)
    .find(Boolean);
  const model = clip(named?.replace(/^models\//, '') ?? 'unknown', 100);
  // Check the end of the host first. The library's patterns are not anchored, and would match
  // api.openai.com.gateway.test as OpenAI.
  const atHost = /\.(?:com|net|ai|io|xyz|cn)$/.test(host)
    ? findProvider({ providerApiUrl: `https://${clip(host, 253)}${clip(path, 200)}` })
    : undefined;
  const provider = atHost ?? findProvider({ modelId: model });
  const isOwnApi = atHost !== undefined && !/^(?:google|azure)$/.test(atHost.id) && !path.includes('/threads/');
  const isModelCall = named ? provider || reply.reports.length > 0 || request.messages : isOwnApi;
  if (!isModelCall) return undefined;
  return { provider, model, isViaGateway: !atHost && provider !== undefined, request, reply };
}

/**
 * Returns the model, usage and price of an entry. Returns undefined if the entry is not a call to a model, such as a
 * request to an application's own `/messages`.
 */
export function pricedEntryOf(entry: Entry): PricedEntry | undefined {
  const { host, path } = addressOf(entry.url);
  if ((entry.method !== 'POST' && entry.status !== 101) || !MODEL_PATH.test(path)) return undefined;
  const call = callOf(entry, host, path);
  if (!call) return undefined;
  const { provider, model, isViaGateway, request, reply } = call;
  const named = { provider: provider?.id ?? 'unknown', model, isViaGateway };
  if (reply.reports.length === 0) return { ...named, usages: [], price: { reason: whyNoUsage(entry, request) } };
  try {
    const usages = reply.reports.map(withThinking).map(usageOf);
    return { ...named, usages, price: priceOf(entry, call, usages) };
  } catch {
    // The library throws if a token count is missing, negative or inconsistent with the others.
    return { ...named, usages: [], price: { reason: 'the usage in the reply cannot be read' } };
  }
}
