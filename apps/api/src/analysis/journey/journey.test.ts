import { entry, har } from '@harken/analyzer/testing';
import { expect, onTestFinished, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

test('a journey is paged, and can be narrowed to the steps with a failure', async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const project = await app.project();
  const mcp = await (await project.admin.token(project, ['read'])).mcp();
  const page = (at, more = {}) =>
    entry({ at, url: `https://shop.test/${at}`, type: 'text/html', body: `<title>Page ${at}</title>`, ...more });
  await upload(project.admin, har([page(3), page(1), page(2, { body: '<title>Error</title><p>Out\0 of stock</p>' })]));

  const first = await ask(mcp, 'get_journey', { limit: 2 });
  expect(first).toMatchObject({ total: 3, items: [{ index: 1, title: 'Page 1' }, { index: 2 }] });
  expect((await ask(mcp, 'get_journey', { cursor: first.nextCursor })).items).toMatchObject([{ index: 0 }]);
  expect((await ask(mcp, 'get_journey', { failed: true })).items).toMatchObject([
    { failure: 'error page', text: expect.stringContaining('of stock') },
  ]);

  await upload(project.admin, har([entry()]));
  expect((await ask(mcp, 'get_journey')).notes).toEqual([expect.stringContaining('no page load')]);
});
