import { expect, test } from 'vitest';
import { entry, har, load } from '../testing.ts';
import { requestDifferences } from './requests.ts';

async function differences(base, head) {
  const { entries } = await load(har([entry(base), entry(head)]));
  return Array.from(requestDifferences(entries[0], entries[1]), ({ part, path, base, head }) => [
    part,
    path,
    base,
    head,
  ]);
}

test('the URL, headers, cookies and JSON differ by name and path, with routine headers last', async () => {
  expect(
    await differences(
      {
        url: 'https://a.test/x?a=1&b=2',
        sent: { Accept: 'a', Cookie: 'l=en; t=1' },
        received: { Date: '1' },
        body: '{"a":[1,{"b c":1}],"z":0}',
      },
      {
        url: 'https://b.test/x?b=3&a=1',
        status: 400,
        sent: { accept: 'a', 'X-New': '1', Cookie: 't=1' },
        received: { Date: '2' },
        body: '{"z":0,"a":[1,{"b c":"1"},null]}',
      },
    ),
  ).toEqual([
    ['status', undefined, '200', '400'],
    ['url', undefined, 'https://a.test/x', 'https://b.test/x'],
    ['query', 'b', '2', '3'],
    ['request header', 'x-new', undefined, '1'],
    ['cookie', 'l', 'en', undefined],
    ['response body', '$.a[1]["b c"]', '1', '"1"'],
    ['response body', '$.a[2]', undefined, 'null'],
    ['response header', 'date', '1', '2'],
  ]);
});

test('forms are compared by field and text by line, and a long line is shown from its first difference', async () => {
  const postType = 'application/x-www-form-urlencoded';
  const long = 'x'.repeat(500);
  expect(
    await differences(
      { postType, post: 'a=1&b=2', body: `a\n${long}1\nz` },
      { postType, post: 'b=2&a=x+y', body: `a\n${long}2\nz` },
    ),
  ).toEqual([
    ['request body', 'a', '1', 'x y'],
    ['response body', 'line 2', `…${long.slice(-40)}1`, `…${long.slice(-40)}2`],
  ]);
});

test('binary bodies are compared as a whole, and a body that was not captured is not compared', async () => {
  const picture = (byte) => ({ type: 'image/png', body: Buffer.from([0x89, 0xff, byte]) });
  expect(await differences(picture(1), picture(2))).toEqual([['response body', undefined, '3 bytes', '3 other bytes']]);
  expect(await differences(picture(1), picture(1))).toEqual([]);
  expect(await differences({ body: '{}' }, { response: { content: { size: 9 } } })).toEqual([]);
  expect(await differences({ body: '{}' }, {})).toEqual([['response body', undefined, '{}', undefined]]);
});

test('an empty value differs from a missing one', async () => {
  const [base, head] = (await load(har([entry({ url: 'https://a.test/?q=' }), entry({ url: 'https://a.test/' })])))
    .entries;
  expect([...requestDifferences(base, head)]).toEqual([{ part: 'query', path: 'q', base: '', head: undefined }]);
});
