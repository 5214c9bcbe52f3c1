import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { captureArgument, filterArgument, notes, READ } from '../traffic.ts';

const line = z.object({
  provider: z.string(),
  model: z.string(),
  calls: z.number(),
  inputTokens: z.number().optional().describe('Cached ones included'),
  cacheReadTokens: z.number().optional(),
  cacheWriteTokens: z.number().optional(),
  outputTokens: z.number().optional().describe('Reasoning included'),
  entries: z.array(z.number()).describe('The first indexes'),
  filter: z.string().optional().describe('Lists the calls, where there are over 100'),
});

export const estimateCost = defineOperation({
  name: 'estimate_cost',
  description: 'What calls to OpenAI, Azure, Anthropic, Bedrock and Gemini cost, by model, from their reported usage.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/cost' },
  tool: { title: 'Estimate model costs', effect: 'reads' },
  input: z.strictObject({ capture: captureArgument, filter: filterArgument.describe('As in search_requests') }),
  output: z.object({
    capture: z.string(),
    currency: z.literal('USD'),
    totalCost: z.number().nullable().describe('Of the priced calls; null if there is none'),
    calls: z.number(),
    unpricedCalls: z.number(),
    models: z.array(line.extend({ cost: z.number() })),
    unpriced: z.array(line.extend({ reason: z.string() })),
    notes,
  }),
});

export const costArea: Area = { name: 'cost', operations: [estimateCost] };
