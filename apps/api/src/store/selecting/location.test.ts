import { entry, har } from '@harken/analyzer/testing';
import { getInitiator, listTableRows, searchRequests } from '@harken/contract';
import { expect, onTestFinished, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const url = 'https://shop.test/account/orders';

test("only a redirect's row has a location, which is absolute and clipped like the URL", async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const project = await app.project();
  const { admin } = project;
  await upload(
    admin,
    har([
      entry({ url, status: 302, received: { Server: 'test', LOCATION: '../login?next=1' } }),
      entry({ url: 'https://shop.test/login?next=1' }),
      entry({ url, status: 307, response: { redirectURL: '//id.test/?q="a"' }, fields: { _odd: '\0' } }),
      entry({ url, status: 301, received: { Location: `/${'far/'.repeat(900)}` } }),
      entry({ url, status: 302, fields: { _odd: 1 } }),
      entry({ url, status: 304, received: { Location: '/cached' } }),
      entry({ url, status: 201, received: { Location: '/orders/1' } }),
    ]),
  );
  const login = 'https://shop.test/login?next=1';
  const long = expect.stringMatching(/^https:\/\/shop\.test\/far\/.*…$/);
  const expected = [login, undefined, 'https://id.test/?q=%22a%22', long, undefined, undefined, undefined];

  const found = await ask(await (await admin.token(project, ['read'])).mcp(), 'search_requests');
  for (const { items } of [found, await admin.call(searchRequests, {}), await admin.call(listTableRows, {})])
    expect(items.map(({ location }) => location)).toEqual(expected);
  expect(found.items[3].location.length).toBeLessThanOrEqual(201);
  expect(found.notes.join()).toContain('is truncated');
  expect((await admin.call(getInitiator, { index: 1 })).redirects).toMatchObject([{ index: 0, location: login }]);
});
