import { RECORDING_DEFAULTS, type RecorderEvent } from '@harken/analyzer/recorder';
import { expect, test } from 'vitest';
import { Exchange } from './exchange.ts';
import { Outbox } from './outbox.ts';

const begun = (): Exchange =>
  new Exchange({ method: 'GET', url: 'https://shop.test/', version: 'HTTP/1.1', headers: [] }, RECORDING_DEFAULTS);

function outboxOf(limit?: number): { outbox: Outbox; events: RecorderEvent[] } {
  const events: RecorderEvent[] = [];
  return { events, outbox: new Outbox(async (batch) => void events.push(...batch), limit) };
}

test('a quick exchange is one event, in the place where it began', async () => {
  const [{ outbox, events }, first, second] = [outboxOf(), begun(), begun()];
  outbox.update(first);
  outbox.update(second);
  first.end();
  outbox.update(first);
  await outbox.close();
  expect(events.map(({ id, type }) => `${id} ${type}`)).toEqual(['1 finish', '2 open']);
});

test('a full outbox counts each request that it drops, once', async () => {
  const { outbox, events } = outboxOf(3 * begun().bytes);
  for (const exchange of Array.from({ length: 10 }, begun)) {
    outbox.update(exchange);
    exchange.end();
    outbox.update(exchange);
  }
  await outbox.close();
  expect([events.length, outbox.dropped]).toEqual([3, 7]);
});

test('a full outbox counts each message that it drops, and has room again after a delivery', async () => {
  const [{ outbox, events }, exchange] = [outboxOf(1000), begun()];
  for (let at = 0; at < 5; at++) outbox.addMessage(exchange, { at }, 400);
  await outbox.room();
  outbox.addMessage(exchange, { at: 5 }, 400);
  await outbox.close();
  expect(events.flatMap(({ messages }) => messages)).toEqual([{ at: 0 }, { at: 1 }, { at: 5 }]);
  expect(outbox.dropped).toBe(3);
});
