import { entry, har } from '@harken/analyzer/testing';
import { binaryCall, gzipFrame, protobuf, signalR, socketWith, trailers } from '@harken/analyzer/testing/binary';
import { expect, onTestFinished, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const MUG = gzipFrame(protobuf([1, 4821], [2, 'Blue mug']));
const fileWith = (status: number): string =>
  har(
    [
      binaryCall('application/grpc-web+proto', 'GetItem', {
        received: Buffer.concat([MUG, trailers(status, 'not yours')]),
      }),
      socketWith(signalR([1, {}, null, 'Join', [9157]])),
      binaryCall('application/octet-stream', 'Poll', { received: signalR([1, {}, null, 'Left']) }),
    ].map(entry),
  );

test('a gRPC call is read and searched as JSON, and its status is a failure', async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const project = await app.project();
  const base = await upload(project.admin, fileWith(0));
  const head = await upload(project.admin, fileWith(7));
  const mcp = await (await project.admin.token(project, ['read'])).mcp();
  const call = (name: string, args: object) => ask(mcp, name, { capture: head.id, ...args });

  const body = await call('get_body', { index: 0 });
  expect(body.decodedAs).toBe('gRPC');
  expect(JSON.parse(body.text)).toMatchObject({
    messages: [{ 1: 4821, 2: 'Blue mug' }],
    trailers: { 'grpc-status': '7' },
  });
  expect((await call('get_body', { index: 0, jsonPath: "$.messages[0]['2']" })).values).toMatchObject([
    { value: 'Blue mug' },
  ]);
  expect((await call('get_body', { index: 0, raw: true, limit: MUG.length })).base64).toBe(MUG.toString('base64'));
  expect((await call('get_request', { index: 0 })).response.body.decoded).toBe(body.text);
  expect((await call('list_messages', { index: 1, match: '9157' })).items).toMatchObject([
    { decoded: '[[1,{},null,"Join",[9157]]]' },
  ]);

  expect((await call('get_body', { index: 2 })).text).toBe('[[1,{},null,"Left"]]');

  for (const filter of ['body:"Blue mug"', 'body:4821', 'is:failed'])
    expect((await call('search_requests', { filter })).items, filter).toMatchObject([
      { index: 0, error: 'PERMISSION_DENIED: not yours' },
    ]);
  expect(JSON.stringify(await ask(mcp, 'compare_captures', { base: base.id, head: head.id }))).toContain(
    '200 with a gRPC error',
  );
  expect((await call('diagnose_capture', {})).items[0].explanation).toContain('PERMISSION_DENIED: not yours');
});
