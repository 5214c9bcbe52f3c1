import { editorUrl } from '@harken/contract';
import { expect, test } from 'vitest';
import { findLinks, linkInQuery, parseLink } from './parse.ts';

const capture = '0b9f6c1e-7d52-4a39-9c1d-3f2e8a7b6c5d';
const linkAt = (service: string) => `${service}/captures/${capture}/requests/41`;

test.each(['https://harken.example', 'http://127.0.0.1:4280', 'http://[::1]:4280', 'https://tools.example/c++/harken'])(
  'both links to a request at %s name it',
  (service) => {
    const link = { service, capture, index: 41 };
    const url = linkAt(service);
    expect(parseLink(` ${url}?tab=timing#top\n`)).toEqual(link);
    expect(parseLink(editorUrl(url))).toEqual(link);
    expect(linkInQuery(`url=${url}&windowId=2`)).toEqual(link);
    expect(findLinks(`See ${url}.`)).toEqual([{ link, text: url, start: 4 }]);
  },
);

test('a link to a whole capture has no index', () => {
  expect(parseLink(`HTTPS://Harken.example:443/captures/${capture.toUpperCase()}/?view=requests`)).toStrictEqual({
    service: 'https://harken.example',
    capture,
  });
});

test.each([
  '',
  capture,
  'https://harken.example/captures/latest/requests/1',
  `https://harken.example/captures/${capture}/requests/-1`,
  `https://harken.example/captures/${capture}/requests/99999999999`,
  `https://other.example/?next=${linkAt('https://harken.example')}`,
  linkAt('https://harken.example@other.example'),
  linkAt('file://'),
  editorUrl('javascript:alert(1)'),
  editorUrl(linkAt('https://harken.example')).replace('harken.harken', 'other.extension'),
])('%s is no link', (text) => {
  expect(parseLink(text)).toBeUndefined();
});

test('links are found in Markdown and JSON, and among huge runs of text', () => {
  const url = linkAt('https://harken.example');
  const text = `😀 [it](${url}), {"editorUrl":"${editorUrl(url)}"} ${'http://'.repeat(100_000)} **${url}**`;
  const found = findLinks(text).map(({ start, text: { length } }) => text.slice(start, start + length));
  expect(found).toEqual([url, editorUrl(url), url]);
});
