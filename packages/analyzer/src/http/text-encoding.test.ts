import { expect, test } from 'vitest';
import { editRequest } from '../generate/replay/edits.ts';
import { sendableOf } from '../generate/replay/restore.ts';
import { type EntrySketch, entry, har, load } from '../testing.ts';
import { bytesOfBody } from './text-encoding.ts';

const latin1 = (text: string): Buffer => Buffer.from(text, 'latin1');
const read = async (sketch: EntrySketch, creator = 'fixture') =>
  (await load(har([entry(sketch)], { creator: { name: creator } }))).entries[0];

test.each([
  ['text/plain; charset=ISO-8859-1', latin1('caf\xe9 \x80')],
  ['text/plain; charset=Shift_JIS', Buffer.from([0x93, 0xfa, 0x96, 0x7b])],
  ['text/csv', Buffer.from('\ufeffa,é')],
  ['text/csv; charset=iso-8859-1', Buffer.from('\ufeffa,é')],
  ['text/csv', Buffer.from('\ufeffa,é', 'utf16le')],
  ['text/csv', Buffer.from('\ufeffa,é', 'utf16le').swap16()],
  ['text/plain; charset=utf-16le', Buffer.from('é', 'utf16le')],
  ['text/plain; charset=unheard-of', Buffer.from('é')],
])('a body of the type %s is read as text and gives its bytes back, also after an export', async (type, body) => {
  const { entries, exported } = await load(har([entry({ type, body })]));
  for (const [each] of [entries, (await load(await exported())).entries])
    expect([each.response.body.state, bytesOfBody(each, 'response')]).toEqual(['text', body]);
});

test.each([
  ['text/html; charset=iso-8859-1', 'café', 'latin1'],
  ['text/html', '<meta charset="iso-8859-1">café', 'latin1'],
  ['application/xml', '<?xml version="1.0" encoding="ISO-8859-1"?><a>é</a>', 'latin1'],
  ['text/html; charset=iso-8859-1', '日本', 'utf8'],
] as const)('%s that the exporter decoded to %s was %s', async (type, body, encoding) => {
  expect(bytesOfBody(await read({ type, body }), 'response')).toEqual(Buffer.from(body, encoding));
});

test.each([
  ['a character for each byte', '\0\xc0\xff', 'application/octet-stream', latin1('\0\xc0\xff')],
  ['a character for each byte of a text', 'caf\xe9', 'text/plain', latin1('caf\xe9')],
  ['unlabelled base64', 'AMD/', 'application/octet-stream', latin1('\0\xc0\xff')],
  ['itself, though it looks like base64', 'AMD/', 'application/octet-stream', latin1('AMD/')],
  ['itself, under the wrong charset', 'café', 'text/plain; charset=iso-8859-1', Buffer.from('café')],
])('an upload that is written as %s is recognised by its length', async (_how, post, postType, sent) => {
  const found = await read({ post, postType, sent: { 'content-length': String(sent.length) } });
  expect(bytesOfBody(found, 'request')).toEqual(sent);
});

test("a file in Charles's form parameters is decoded, and the other parameters are not", async () => {
  const params = [
    { name: 'picture', fileName: 'a.gif', contentType: 'image/gif', value: btoa('GIF\0\xff') },
    { name: 'list', fileName: 'a.txt', contentType: 'text/plain', value: 'mugs' },
    { name: 'note', value: 'jugs' },
  ];
  const request = { postData: { mimeType: 'multipart/form-data; boundary=b', params } };
  const contentsFor = async (creator: string) =>
    bytesOfBody(await read({ method: 'POST', request }, creator), 'request')
      .toString('latin1')
      .match(/(?<=\r\n\r\n).*/g);
  expect(await contentsFor('Charles Proxy')).toEqual(['GIF\0\xff', 'mugs', 'jugs']);
  expect(await contentsFor('another')).toEqual(params.map(({ value }) => value));
});

test('a replayed body keeps its charset, unless the edit sets another or the charset cannot encode it', async () => {
  const type = 'text/plain; charset=iso-8859-1';
  const recorded = await read({ post: 'café', postType: type, sent: { 'content-type': type } });
  const sent = (edits: object) => {
    const { body, headers } = sendableOf(editRequest(recorded, edits), () => undefined);
    return [body, headers.at(-1)?.[1]];
  };
  const utf8 = 'text/plain; charset=utf-8';
  expect(sent({})).toEqual([latin1('café'), type]);
  expect(sent({ body: 'thé' })).toEqual([latin1('thé'), type]);
  expect(sent({ headers: { 'content-type': utf8 } })).toEqual([latin1('café'), utf8]);
  expect(sent({ body: 'thé', headers: { 'content-type': utf8 } })).toEqual([Buffer.from('thé'), utf8]);
  expect(sent({ body: '日本' })).toEqual([Buffer.from('日本'), utf8]);
});
