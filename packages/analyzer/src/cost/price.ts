// Prices one call to a model, at the list price of the day that it was made.
import { calcPrice, extractUsage, findProvider, type Provider, type Usage } from '@pydantic/genai-prices';
import { addressOf } from '../address.ts';
import type { Entry } from '../entry.ts';
import { type JsonObject, objectOf, textOf } from '../json.ts';
import { clip } from '../summary/clip.ts';
import { MODEL_PATH } from './paths.ts';
import { objectsIn, type Reply, replyOf } from './reply.ts';

const MODEL_IN_URL = /\/(?:models|deployments)\/([^/:?]+)|[?&](?:model|deployment)=([^&#]+)/;

export type Price = { readonly cost: number } | { readonly reason: string };

export interface ModelCall {
  readonly provider: string;
  readonly model: string;
  /** The host is no provider's own, so the model's name chose the price list. */
  readonly isViaGateway: boolean;
  readonly usages: readonly Usage[];
  readonly price: Price;
}

/** The provider and flavour under which the price library reads a reply of this shape, whoever served it. */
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

function usageOf(report: JsonObject): Usage {
  const [providerId, flavour] = formatOf(report);
  const reader = findProvider({ providerId });
  return reader ? extractUsage(reader, flavour === 'realtime' ? { response: report } : report, flavour).usage : {};
}

function whyNoUsage({ status, response, messages }: Entry, request: JsonObject): string {
  if (status >= 400 || status === 0) return 'the call failed, and reports no usage';
  const bodies = messages.length > 0 ? messages.map(({ body }) => body) : [response.body];
  if (bodies.some(({ state }) => state === 'not captured' || state === 'too large'))
    return 'the reply was not captured';
  return request.stream === true && request.messages && !objectOf(request.stream_options).include_usage
    ? 'the stream reports no usage; set stream_options.include_usage'
    : 'the reply reports no usage';
}

function priceOf(entry: Entry, reply: Reply, usages: Usage[], model: string, provider: Provider | undefined): Price {
  if (reply.isCutShort) return { reason: 'the stream ended before its final usage' };
  const tier = textOf(reply.reports[0]?.service_tier);
  const options = {
    providerId: provider?.id,
    timestamp: entry.startedAt === null ? undefined : new Date(entry.startedAt),
    priceContext: tier ? { service_tier: tier } : undefined,
  };
  const prices = usages.map((usage) => (provider ? calcPrice(usage, model, options) : null));
  if (prices.includes(null)) return { reason: 'the price list does not have this model' };
  const cost = prices.reduce((sum, price) => sum + (price?.total_price ?? 0), 0);
  // The list also gives 0 for a model that it prices by another unit than the reply counts in.
  return cost > 0 ? { cost } : { reason: 'the price list has no rate for this usage' };
}

/** Undefined for a request that is no call to a model, such as one to an application's own `/messages`. */
export function modelCallOf(entry: Entry): ModelCall | undefined {
  const { host, path } = addressOf(entry.url);
  if ((entry.method !== 'POST' && entry.status !== 101) || !MODEL_PATH.test(path)) return undefined;
  const reply = replyOf(entry);
  const [request = {}] = objectsIn(entry.request.body);
  const [report = {}] = reply.reports;
  const [, inPath, inQuery] = MODEL_IN_URL.exec(entry.url) ?? [];
  const named = [report.model, report.modelVersion, request.model, inPath, inQuery].map(textOf).find(Boolean);
  const model = clip(named?.replace(/^models\//, '') ?? 'unknown', 100);
  // The library's patterns are open at the end, and would take api.openai.com.gateway.test for OpenAI's own.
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
    const usages = reply.reports.map(usageOf);
    return { ...call, usages, price: priceOf(entry, reply, usages, model, provider) };
  } catch {
    // The library throws on a count that is missing, negative or at odds with the others.
    return { ...call, usages: [], price: { reason: 'the usage in the reply cannot be read' } };
  }
}
