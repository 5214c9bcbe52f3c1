// Prices one call to a language model, using the list price on the day of the call.
import { calcPrice, extractUsage, findProvider, type Provider, type Usage } from '@pydantic/genai-prices';
import { clip } from '../../base/clip.ts';
import { type JsonObject, numberOf, objectOf, textOf } from '../../base/json.ts';
import { addressOf } from '../../http/address.ts';
import type { Body, Entry } from '../../http/entry.ts';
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

/**
 * Returns the provider and API flavour that the price library needs to parse a reply of this shape, regardless of who
 * served it.
 */
function formatOf(report: JsonObject): [providerId: string, flavour: string] {
  const usage = objectOf(report.usage);
  if (report.usageMetadata) return ['google', 'default'];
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

function priceOf(entry: Entry, reply: Reply, usages: Usage[], model: string, provider: Provider | undefined): Price {
  if (reply.isCutShort) return { reason: CUT_SHORT };
  const tier = textOf(reply.reports[0]?.service_tier);
  const options = {
    providerId: provider?.id,
    timestamp: entry.startedAt === null ? undefined : new Date(entry.startedAt),
    priceContext: tier ? { service_tier: tier } : undefined,
  };
  const prices = usages.map((usage) => (provider ? calcPrice(usage, model, options) : null));
  if (prices.includes(null)) return { reason: 'the price list does not have this model' };
  const cost = prices.reduce((sum, price) => sum + (price?.total_price ?? 0), 0);
  // The library also returns 0 when it prices the model in a different unit from the one that the reply reports.
  return cost > 0 ? { cost } : { reason: 'the price list has no rate for this usage' };
}

/**
 * Returns the model, usage and price of an entry. Returns undefined if the entry is not a call to a model, such as a
 * request to an application's own `/messages`.
 */
export function pricedEntryOf(entry: Entry): PricedEntry | undefined {
  const { host, path } = addressOf(entry.url);
  if ((entry.method !== 'POST' && entry.status !== 101) || !MODEL_PATH.test(path)) return undefined;
  const reply = replyOf(entry);
  const [request = {}] = objectsIn(entry.request.body);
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

  const call = { provider: provider?.id ?? 'unknown', model, isViaGateway: !atHost && provider !== undefined };
  if (reply.reports.length === 0) return { ...call, usages: [], price: { reason: whyNoUsage(entry, request) } };
  try {
    const usages = reply.reports.map(withThinking).map(usageOf);
    return { ...call, usages, price: priceOf(entry, reply, usages, model, provider) };
  } catch {
    // The library throws if a token count is missing, negative or inconsistent with the others.
    return { ...call, usages: [], price: { reason: 'the usage in the reply cannot be read' } };
  }
}
