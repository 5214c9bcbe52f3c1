import { expect, test } from 'vitest';
import { entry, har, load } from '../../testing.ts';
import { Bill } from './bill.ts';

const CHAT = 'https://api.openai.com/v1/chat/completions';
const CLAUDE = 'https://api.anthropic.com/v1/messages';
const GEMINI = 'https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash';
const MILLION = 1_000_000;

const call = (url, request, reply, more = {}) =>
  entry({ url, post: JSON.stringify(request), body: JSON.stringify(reply), ...more });
const stream = (url, request, events) =>
  entry({
    url,
    post: JSON.stringify({ stream: true, ...request }),
    type: 'text/event-stream',
    body: `${events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')}data: [DONE]\n\n`,
  });

async function billOf(...entries) {
  const bill = new Bill();
  for (const each of (await load(har(entries))).entries) bill.add(each);
  return bill;
}

// The list price of gpt-4o per million tokens is $2.50 for input, $1.25 for cached input and $10 for output.
const chatUsage = {
  prompt_tokens: MILLION,
  prompt_tokens_details: { cached_tokens: 400_000 },
  completion_tokens: 100_000,
};
const responseUsage = {
  input_tokens: MILLION,
  input_tokens_details: { cached_tokens: 400_000 },
  output_tokens: 100_000,
};
const gpt = { model: 'gpt-4o-2024-08-06', usage: chatUsage };
// The list price of Claude Sonnet 4.5 is $3 for input, $3.75 for cache writes, $0.30 for cache reads and $15 for
// output.
const claudeUsage = { input_tokens: 1000, cache_creation_input_tokens: 2000, cache_read_input_tokens: 10_000 };
const claudeStart = {
  type: 'message_start',
  message: { model: 'claude-sonnet-4-5', usage: { ...claudeUsage, output_tokens: 1 } },
};
// The list price of Gemini 2.5 Flash is $0.30 for input, $0.03 for cached input and $2.50 for output, including
// thinking.
const geminiUsage = {
  promptTokenCount: 100_000,
  cachedContentTokenCount: 50_000,
  candidatesTokenCount: 3000,
  thoughtsTokenCount: 1000,
};
const geminiParts = [
  { candidates: [{ index: 0 }], usageMetadata: { promptTokenCount: 100_000 } },
  { candidates: [{ finishReason: 'STOP' }], usageMetadata: geminiUsage },
];
// Bedrock's global rate for Claude Sonnet 4.5 is Anthropic's, and its regional rate is a tenth higher.
const BEDROCK = 'https://bedrock-runtime.us-east-1.amazonaws.com/model';
const SONNET = 'anthropic.claude-sonnet-4-5-20250929-v1%3A0';
const GLOBAL = `${BEDROCK}/global.${SONNET}`;
const ARN = `${BEDROCK}/arn%3Aaws%3Abedrock%3Aus-east-1%3A111122223333%3A`;
const converse = {
  usage: { inputTokens: 1000, cacheWriteInputTokens: 2000, cacheReadInputTokens: 10_000, outputTokens: 500 },
};
const claude = { model: 'claude-sonnet-4-5-20250929', usage: { ...claudeUsage, output_tokens: 500 } };
const opus = (speed) => ({ model: 'claude-opus-5', usage: { input_tokens: 1000, output_tokens: 1000, speed } });

function frame(event) {
  const [headers, payload] = [Buffer.from('\x0b:event-type\x07\x00\x05chunk'), Buffer.from(JSON.stringify(event))];
  const prelude = Buffer.alloc(12, 0xff);
  prelude.writeUInt32BE(16 + headers.length + payload.length);
  prelude.writeUInt32BE(headers.length, 4);
  return Buffer.concat([prelude, headers, payload, Buffer.alloc(4, 0xff)]);
}
const frames = (url, events, end?: number) =>
  entry({
    url,
    post: '{}',
    type: 'application/vnd.amazon.eventstream',
    body: Buffer.concat(events.map(frame)).subarray(0, end),
  });
const chunk = (event) => ({ bytes: btoa(JSON.stringify(event)), p: 'abcdefgh' });

test.each([
  [
    'standard speed, though fast mode was asked for',
    call(CLAUDE, { speed: 'fast' }, opus('standard')),
    'anthropic',
    0.03,
  ],
  ["Bedrock's Converse", call(`${GLOBAL}/converse`, {}, converse), 'aws', 0.021],
  ['Converse, streamed', frames(`${GLOBAL}/converse-stream`, [{ role: 'assistant' }, converse]), 'aws', 0.021],
  ['Converse, by an ARN', call(`${ARN}inference-profile%2Fus.${SONNET}/converse`, {}, converse), 'aws', 0.0231],
  ['Converse behind a gateway', call(`https://llm.corp.test/model/us.${SONNET}/converse`, {}, converse), 'aws', 0.0231],
  ["InvokeModel, by the path's model and not the reply's", call(`${GLOBAL}/invoke`, {}, claude), 'aws', 0.021],
  [
    'InvokeModel, streamed',
    frames(
      `${GLOBAL}/invoke-with-response-stream`,
      [claudeStart, { type: 'message_delta', usage: { output_tokens: 500 } }].map(chunk),
    ),
    'aws',
    0.021,
  ],
  [
    "InvokeModel, by its stream's metrics",
    frames(`${BEDROCK}/amazon.nova-pro-v1:0/invoke-with-response-stream`, [
      chunk({ 'amazon-bedrock-invocationMetrics': { inputTokenCount: MILLION, outputTokenCount: MILLION } }),
    ]),
    'aws',
    4,
  ],
  [
    "InvokeModel, by Nova's names for cached tokens",
    call(
      `${BEDROCK}/amazon.nova-pro-v1:0/invoke`,
      {},
      { usage: { inputTokens: MILLION, outputTokens: 0, cacheReadInputTokenCount: MILLION } },
    ),
    'aws',
    1,
  ],
  [
    'InvokeModel, by its headers',
    call(
      `${BEDROCK}/amazon.titan-embed-text-v2:0/invoke`,
      {},
      {},
      { received: { 'X-Amzn-Bedrock-Input-Token-Count': '1000000' } },
    ),
    'aws',
    0.02,
  ],
  ['a chat completion', call(CHAT, { model: 'gpt-4o' }, gpt), 'openai', 3],
  ['a streamed one', stream(CHAT, { model: 'gpt-4o' }, [{ model: gpt.model, usage: null }, gpt]), 'openai', 3],
  [
    'a streamed response',
    stream('https://api.openai.com/v1/responses', {}, [
      { type: 'response.created', response: { usage: null } },
      { type: 'response.completed', response: { ...gpt, usage: responseUsage } },
    ]),
    'openai',
    3,
  ],
  [
    "Azure, by the reply's model",
    call('https://acme.openai.azure.com/openai/deployments/prod/chat/completions?api-version=1', {}, gpt),
    'azure',
    3,
  ],
  ['a gateway', call('https://llm.corp.test/v1/chat/completions', {}, gpt), 'openai', 3],
  [
    'embeddings',
    call(
      'https://api.openai.com/v1/embeddings',
      {},
      { model: 'text-embedding-3-small', usage: { prompt_tokens: MILLION } },
    ),
    'openai',
    0.02,
  ],
  [
    'Anthropic',
    call(CLAUDE, {}, { model: 'claude-sonnet-4-5', usage: { ...claudeUsage, output_tokens: 500 } }),
    'anthropic',
    0.021,
  ],
  [
    'Anthropic, streamed',
    stream(CLAUDE, {}, [claudeStart, { type: 'message_delta', usage: { input_tokens: null, output_tokens: 500 } }]),
    'anthropic',
    0.021,
  ],
  ['Gemini, by the model in its URL', call(`${GEMINI}:generateContent`, {}, geminiParts[1]), 'google', 0.0265],
  [
    "Gemini in OpenAI's format, with the thinking that only its total counts",
    call(
      'https://generativelanguage.googleapis.com/v1beta/openai/chat/completions',
      {},
      {
        model: 'gemini-2.5-flash',
        usage: { prompt_tokens: 100_000, completion_tokens: 10_000, total_tokens: 200_000 },
      },
    ),
    'google',
    0.28,
  ],
  [
    'an edited image, by the model in its form',
    call(
      'https://api.openai.com/v1/images/edits',
      {},
      { usage: { input_tokens: 50, output_tokens: 4000, input_tokens_details: { text_tokens: 50, image_tokens: 0 } } },
      {
        post: '--b\r\nContent-Disposition: form-data; name="model"\r\n\r\ngpt-image-1\r\n--b--',
        postType: 'multipart/form-data; boundary=b',
      },
    ),
    'openai',
    0.16025,
  ],
  ['Gemini, streamed as events', stream(`${GEMINI}:streamGenerateContent?alt=sse`, {}, geminiParts), 'google', 0.0265],
  ['Gemini, streamed as an array', call(`${GEMINI}:streamGenerateContent`, {}, geminiParts), 'google', 0.0265],
])('prices %s', async (_, sent, provider, cost) => {
  const bill = await billOf(sent);
  expect([bill.cost, bill.priced()[0]?.provider, bill.unpriced()]).toEqual([cost, provider, []]);
});

test('each turn of a realtime socket counts', async () => {
  const usage = { input_tokens: 10, output_tokens: 5, input_token_details: { text_tokens: 10 } };
  const turn = { type: 'receive', opcode: 1, data: JSON.stringify({ type: 'response.done', response: { usage } }) };
  const url = 'wss://api.openai.com/v1/realtime?model=gpt-realtime';
  const bill = await billOf(entry({ url, status: 101, fields: { _webSocketMessages: [turn, turn] } }));
  expect(bill.priced()).toMatchObject([{ model: 'gpt-realtime', calls: 1, inputTokens: 20, outputTokens: 10 }]);
});

test.each([
  ['does not have this model', call(CHAT, {}, { ...gpt, model: 'gpt-in-house' })],
  ['does not have this model', call('https://llm.corp.test/v1/chat/completions', {}, { ...gpt, model: 'otter-7b' })],
  ['include_usage', stream(CHAT, { model: 'gpt-4o', messages: [] }, [{ choices: [] }])],
  ['reports no usage', call(CHAT, { model: 'gpt-4o' }, { choices: [] })],
  ['ended before', stream(CLAUDE, {}, [claudeStart])],
  ['ended before', stream(`${GEMINI}:streamGenerateContent`, {}, geminiParts.slice(0, 1))],
  ['ended before', stream(CLAUDE, { model: 'claude-sonnet-4-5', messages: [] }, [{ type: 'error' }])],
  ['ended before', stream(CHAT, { model: 'gpt-4o', stream_options: { include_usage: true } }, [{ choices: [] }])],
  ['fast mode', call(CLAUDE, {}, opus('fast'))],
  ['fast mode', call(CLAUDE, { speed: 'fast' }, opus(undefined))],
  [
    'fast mode',
    stream(CLAUDE, {}, [
      { type: 'message_start', message: opus('fast') },
      { type: 'message_delta', usage: {} },
    ]),
  ],
  ['fast mode', call('https://llm.corp.test/v1/messages', {}, { ...opus(undefined), model: 'claude-opus-4-8-fast' })],
  ['does not have this model', call(`${ARN}application-inference-profile%2Fa1b2c3/invoke`, {}, claude)],
  ['does not have this model', call('https://llm.corp.test/model/our-alias/converse', {}, converse)],
  ["Bedrock's priority", call(`${GLOBAL}/converse`, {}, { ...converse, serviceTier: { type: 'priority' } })],
  [
    "Bedrock's optimized",
    call(`${GLOBAL}/invoke`, {}, claude, { sent: { 'X-Amzn-Bedrock-PerformanceConfig-Latency': 'optimized' } }),
  ],
  ['ended before', frames(`${GLOBAL}/converse-stream`, [{ role: 'assistant' }, converse], -10)],
  ['ended before', frames(`${GLOBAL}/invoke-with-response-stream`, [chunk(claudeStart)])],
  ['failed', call(`${GLOBAL}/converse`, {}, { message: 'Too many requests' }, { status: 429 })],
  ['background', call('https://api.openai.com/v1/responses', { model: 'gpt-4o', background: true }, { usage: null })],
  ['failed', call(CHAT, { model: 'gpt-4o' }, { error: {} }, { status: 429 })],
  ['not captured', entry({ url: CHAT, method: 'POST', response: { content: { size: 900 } } })],
  ['cannot be read', call(CHAT, {}, { ...gpt, usage: { prompt_tokens: -1, completion_tokens: 'many' } })],
  ['no rate', call('https://api.openai.com/v1/audio/transcriptions', {}, { model: 'whisper-1', usage: responseUsage })],
])('a call without a price is reported as unpriced and not as free: %s', async (reason, sent) => {
  const bill = await billOf(sent);
  expect([bill.cost, bill.priced(), bill.unpricedCalls]).toEqual([null, [], 1]);
  expect(bill.unpriced()[0].reason).toContain(reason);
});

test("requests to an application's own /messages are not calls to a model", async () => {
  const bill = await billOf(
    call('https://chat.shop.test/messages', { text: 'hi' }, { id: 1 }),
    call('https://cars.shop.test/model/7/invoke', {}, { id: 1 }),
    call('https://cars.shop.test/responses', { model: 'Estate' }, { id: 1 }),
    call('https://api.openai.com/v1/threads/t1/messages', { role: 'user' }, { id: 1 }),
    call('https://api.anthropic.com/v1/messages/count_tokens', { model: 'claude-sonnet-4-5' }, { input_tokens: 9 }),
  );
  expect(bill.calls).toBe(0);
});
