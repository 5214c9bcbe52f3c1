import { entry, har } from '@harken/analyzer/testing';
import { expect, onTestFinished, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const url = 'https://api.openai.com/v1/chat/completions';
const reply = (model) => JSON.stringify({ model, usage: { prompt_tokens: 1000, completion_tokens: 100 } });

test('stored calls are priced by model, and the totals hold when the lists do not fit', async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const project = await app.project();
  await upload(
    project.admin,
    har([
      entry({ url, post: '{}', body: reply('gpt-4o') }),
      entry({ url, post: '{}', type: 'text/event-stream', body: `data: ${reply('gpt-4o')}\n\n` }),
      entry({ url: 'https://shop.test/cart', post: '{}' }),
      ...Array.from({ length: 200 }, (_, n) => entry({ url, post: '{}', body: reply(`in-house-${n}`) })),
    ]),
  );
  const mcp = await (await project.admin.token(project, ['read'])).mcp();

  expect(await ask(mcp, 'estimate_cost')).toMatchObject({
    totalCost: 0.007,
    calls: 202,
    unpricedCalls: 200,
    models: [{ provider: 'openai', model: 'gpt-4o', calls: 2, inputTokens: 2000, outputTokens: 200, entries: [0, 1] }],
    notes: expect.arrayContaining([expect.stringContaining('not listed')]),
  });
  expect(await ask(mcp, 'estimate_cost', { filter: 'domain:shop.test' })).toMatchObject({ totalCost: null, calls: 0 });
});
