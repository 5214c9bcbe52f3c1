import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { entry, har, load } from '../../testing.ts';
import { zipOf } from '../playwright-trace/testing.ts';

const BURP =
  '<?xml version="1.0"?>\n<!DOCTYPE items [\n<!ELEMENT items (item*)>\n<!ATTLIST items burpVersion CDATA "">';

test.each([
  ['.chls', Buffer.from('\xac\xed\0\x05sr\0\x1ecom.xk72.charles.model.Session', 'latin1'), /Charles.*\.chls\).*\.har/],
  ['.chlz', await zipOf({ '0-meta.json': '{}', '0-res.json': '{}' }), /Charles.*\.chlz.*Export Session/],
  ['.chlsj', '[{"status":"COMPLETE","protocolVersion":"HTTP/1.1","actualPort":443}]', /Charles.*\.chlsj/],
  ['.chlsx', '\ufeff<?xml version="1.0"?>\n<charles-session>', /Charles.*\.chlsx/],
  ["Burp's XML", BURP, /Burp Suite.*Logger\+\+.*HAR/],
  ["Burp's XML in gzip", gzipSync(BURP), /Burp Suite/],
  ['.burp', Buffer.from('6685828000000001', 'hex'), /Burp Suite project.*HAR/],
])('%s is refused by name, with a way to get a HAR', async (_, file, message) => {
  await expect(load(file)).rejects.toThrow(message);
});

test('a HAR that only mentions these programs is read', async () => {
  expect((await load(har([entry({ body: `${BURP}<charles-session>` })]))).entries).toHaveLength(1);
});
