import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { type Batch, RECORDING_DEFAULTS } from '@harken/analyzer/recorder';
import { expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { Exchange } from './exchange.ts';
import { Recorder } from './recorder.ts';
import { forTest, origin } from './test-proxy.ts';
import { startOrigin } from './testing.ts';

/** Records one request. The service answers the recorder's first posts with the given faults. */
async function recordThrough(...faults: ((response: ServerResponse) => unknown)[]) {
  const posts: string[] = [];
  const { url, server } = forTest(
    await startOrigin('http', async (request, response) => {
      const { sequence, events } = (await json(request)) as Batch;
      posts.push(`batch ${sequence} of ${events.length}`);
      (faults.shift() ?? (() => response.end('{"paused":[]}')))(response);
    }),
  );
  new WebSocketServer({ server }).on('connection', (socket) =>
    socket.send(JSON.stringify({ version: 1, options: RECORDING_DEFAULTS, stages: [], decisions: [] })),
  );
  const recorder = new Recorder(url);
  await recorder.ready;
  recorder.outbox.update(new Exchange({ method: 'GET', url, version: 'HTTP/1.1', headers: [] }, recorder.options));
  await recorder.close(30_000);
  return { posts, isComplete: recorder.isComplete, isLostToFullDisk: recorder.isLostToFullDisk };
}

test('a batch is posted under one number until it is acknowledged', async () => {
  expect(
    await recordThrough(
      (response) => response.destroy(),
      (response) => response.writeHead(503).end(),
    ),
  ).toEqual({
    posts: ['batch 1 of 1', 'batch 1 of 1', 'batch 1 of 1', 'batch 2 of 0'],
    isComplete: true,
    isLostToFullDisk: false,
  });
});

test('a batch that is refused does not hold up the next', async () => {
  expect(await recordThrough((response) => response.writeHead(413).end())).toEqual({
    posts: ['batch 1 of 1', 'batch 2 of 0'],
    isComplete: false,
    isLostToFullDisk: false,
  });
});

test('a recorder that is closing does not wait for a full disk', async () => {
  expect(await recordThrough((response) => response.writeHead(507).end())).toEqual({
    posts: ['batch 1 of 1', 'batch 2 of 0'],
    isComplete: false,
    isLostToFullDisk: true,
  });
});

test('a service that opens no WebSocket is reported', async () => {
  const url = await origin('http', (_request, response) => response.writeHead(404).end());
  await expect(new Recorder(url).ready).rejects.toThrow('was not opened (404)');
});
