import { expect, test } from 'vitest';
import { requestDifferences } from '../compare/requests.ts';
import { templateOf } from '../endpoints/template.ts';
import { diagnose, type EntrySketch, entry, har, load } from '../testing.ts';
import { binaryCall, frame, gzipFrame, messagePack, protobuf, trailers } from './binary/testing.ts';
import { failureMessage } from './failure-message.ts';

const LONG = frame(protobuf([1, 'A log line: \r\ngrpc-status: 13\r\n'.repeat(2000)]));
const END = '{"error":{"code":"permission_denied","message":"not yours"}}';
const DENIED = trailers(7, 'not yours');
const call = (type: string, ...frames: Buffer[]): EntrySketch =>
  binaryCall(`application/${type}`, 'Archive', { received: Buffer.concat(frames) });

test.each([
  ['trailers', call('grpc-web+proto', LONG, DENIED)],
  ['compressed trailers', call('grpc-web', LONG, gzipFrame(DENIED.subarray(5), 0x80))],
  ['trailers in base64', { ...call('grpc-web-text'), body: LONG.toString('base64') + DENIED.toString('base64') }],
  ['trailers that were saved as text', { ...call('grpc-web'), body: Buffer.concat([LONG, DENIED]).toString() }],
  ['headers', { ...call('grpc'), received: { 'Grpc-Status': '7', 'Grpc-Message': 'not%20yours' } }],
  ['the end of a Connect stream', call('connect+proto', LONG, frame(END, 2))],
  ['the compressed end of a Connect stream', call('connect+json', frame('{}'), gzipFrame(END, 2))],
])('a status in %s is a failure with a message and a finding', async (_name, sketch) => {
  const file = har([entry(sketch)]);
  expect((await load(file)).rows.map((row) => [row.traits.failed, failureMessage(row.entry)])).toEqual([
    [true, 'PERMISSION_DENIED: not yours'],
  ]);
  expect((await diagnose(file)).findings).toMatchObject([
    { rule: 'error-in-success', explanation: expect.stringContaining('PERMISSION_DENIED: not yours') },
  ]);
});

test('a call that ends well, or is cut off, is no failure', async () => {
  const calls = [
    call('grpc-web', LONG, trailers(0)),
    call('grpc-web', LONG),
    call('connect+proto', LONG, frame('{}', 2)),
  ];
  expect((await load(har(calls.map(entry)))).rows.map(({ traits }) => traits.failed)).toEqual([false, false, false]);
});

test('an error in MessagePack gives its message', async () => {
  const { entries } = await load(
    har([entry({ ...call('msgpack', messagePack({ message: 'Out of stock' })), status: 409 })]),
  );
  expect(entries.map(failureMessage)).toEqual(['Out of stock']);
});

test('two calls are compared field by field', async () => {
  const { entries } = await load(har([7, 8].map((id) => entry(call('proto', protobuf([1, 'Mug'], [2, id]))))));
  const differences = entries.slice(1).flatMap((head) => [...requestDifferences(entries[0] ?? head, head)]);
  expect(differences).toEqual([{ part: 'response body', path: expect.stringContaining('2'), base: '7', head: '8' }]);
});

test.each([
  ['/twirp/cloud.v2.Storage/ListS3Buckets', '/twirp/cloud.v2.Storage/ListS3Buckets'],
  ['/7/HashService/GetSha256', '/{id}/HashService/GetSha256'],
  ['/types/shop.Order/x9Kq2mWp7ZtB4nVc', '/types/shop.Order/{id}'],
])('the endpoint of %s keeps a service and its method', (path, template) => {
  expect(templateOf(path)).toBe(template);
});
